"""The commands and their options."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from gridlab import __version__

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

WorldArgument = Annotated[str, typer.Argument(help="A preset's name, or a maze file or picture.")]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="A parameter (alpha=0.5, hidden=32,32), a field of the world (world.slip=0.1) or a "
        "choice in reading its file (file.wall=0). Repeatable.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON and nothing else.")]


@app.callback(invoke_without_command=True)
def gridlab(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A playground for reinforcement learning. With no command, serves the page."""
    if version:
        print(__version__)
    elif context.invoked_subcommand is None:
        serve()


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    data: Annotated[
        Path | None, typer.Option(help="The folder for saved worlds and runs, if not the user's.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Serve the page and the API."""
    from gridlab.cli import serving

    serving.serve(host, port, data, browser)


@app.command()
def solve(
    world: WorldArgument,
    policy: Annotated[
        str | None, typer.Option(help="Evaluate this policy: uniform, or a move to always take.")
    ] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Solve a world exactly and draw its values and arrows."""
    from gridlab.cli import computing

    computing.solve(world, policy, settings or [], as_json)


@app.command()
def train(
    world: WorldArgument,
    algorithm: Annotated[str, typer.Argument(help="See `gridlab algorithms`.")],
    settings: Settings = None,
    seed: Annotated[int | None, typer.Option(help="Drawn and reported if not given.")] = None,
    steps: Annotated[int | None, typer.Option(help="Moves, or a planner's sweeps.")] = None,
    episodes: Annotated[int | None, typer.Option(help="Episodes.")] = None,
    stop_when_optimal: Annotated[
        bool, typer.Option("--stop-when-optimal", help="End early once its policy is optimal.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Train an algorithm on a world and grade what it learned."""
    from gridlab.cli import computing

    wish = {"algorithm": algorithm, "seed": seed, "steps": steps, "episodes": episodes}
    wish["stop_when_optimal"] = stop_when_optimal
    computing.train(world, wish, settings or [], as_json)


@app.command()
def generate(
    kind: Annotated[
        str, typer.Argument(help="backtracker, prim, wilson, division, rooms, caves or lake.")
    ],
    size: Annotated[str, typer.Option(metavar="N|ROWSxCOLS", help="3 to 1024 a side.")] = "21",
    seed: Annotated[int | None, typer.Option(help="Drawn and reported if not given.")] = None,
    loops: Annotated[float | None, typer.Option(help="The share of walls to open.")] = None,
    density: Annotated[float | None, typer.Option(help="The share of rock or holes.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .json, .txt or .png to write.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a random maze, cave or lake that has a way to its goal."""
    from gridlab.cli import worlds

    recipe = {"kind": kind, "seed": seed, "loops": loops, "density": density}
    worlds.generate(recipe, size, output, as_json)


@app.command()
def convert(
    world: WorldArgument,
    output: Annotated[Path, typer.Argument(help="A .json, .txt or .png to write.")],
    settings: Settings = None,
) -> None:
    """Write a world, or a maze in any known format, as JSON, text or a picture."""
    from gridlab.cli import worlds

    worlds.convert(world, output, settings or [])


@app.command()
def presets() -> None:
    """List the built-in worlds."""
    from gridlab.cli import listing

    listing.presets()


@app.command()
def algorithms(
    algorithm: Annotated[str | None, typer.Argument(help="One to describe in full.")] = None,
) -> None:
    """List the algorithms, or describe one with its parameters."""
    from gridlab.cli import listing

    listing.algorithms(algorithm)


def main() -> None:
    # Redirected output on Windows would be in a code page that has no arrows or Greek letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except (ValueError, RuntimeError) as error:
        from rlcore import InputError, TrainingError

        if not isinstance(error, InputError | TrainingError):
            raise
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
