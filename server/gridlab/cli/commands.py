"""The commands and their options."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from gridlab import __version__

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

WorldArgument = Annotated[str, typer.Argument(help="A preset's name or a world file.")]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="A parameter (alpha=0.5) or a field of the world (world.slip=0.1). Repeatable.",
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
    as_json: AsJson = False,
) -> None:
    """Train an algorithm on a world and grade what it learned."""
    from gridlab.cli import computing

    wish = {"algorithm": algorithm, "seed": seed, "steps": steps, "episodes": episodes}
    computing.train(world, wish, settings or [], as_json)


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
    except ValueError as error:
        from rlcore import InputError

        if not isinstance(error, InputError):
            raise
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
