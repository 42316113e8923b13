"""The commands and their options."""

import atexit
import gc
import io
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from gridlab import __version__

YOUNG_OBJECTS = 200_000  # between collections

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
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler that runs studies' seeds.")
]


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
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback turns shared mode on.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(help="The folder for worlds, runs and studies, if not the user's."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    scheduler: Scheduler = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Turn shared mode on: where the class finds the server."),
    ] = None,
    new_links: Annotated[
        bool,
        typer.Option("--new-links", help="End earlier links, and sign the teacher out everywhere."),
    ] = False,
) -> None:
    """Serve the page and the API."""
    from gridlab.cli import serving

    serving.serve(host, port, data, browser, scheduler, public_url, new_links)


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


@app.command("sweep", help="Compare at every value of one or two settings.")
@app.command("compare", help="Run algorithms over many seeds, and say which is ahead.")
def study(
    context: typer.Context,
    world: WorldArgument,
    entries: Annotated[
        list[str],
        typer.Argument(
            metavar="algorithm",
            help="Each may have its own settings and label: dyna_q:planning_steps=5,label=Five",
        ),
    ],
    over: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUES",
            help="A setting to sweep: alpha=0.1,0.5 or world.slip=0,0.2. Once or twice.",
        ),
    ] = None,
    settings: Settings = None,
    seeds: Annotated[int, typer.Option(help="Runs of each, up to 1000.")] = 20,
    first_seed: Annotated[int, typer.Option(help="The others count up from it.")] = 0,
    steps: Annotated[int | None, typer.Option(help="Each run's moves.")] = None,
    episodes: Annotated[int | None, typer.Option(help="Each run's episodes.")] = None,
    statistic: Annotated[str, typer.Option(help="mean, or iqm: the interquartile mean.")] = "mean",
    measure: Annotated[
        str | None,
        typer.Option(
            help="The one to list, and to plot for a sweep: policy_value, reached, "
            "steps_to_optimal, regret, mean_return or steps_to_goal."
        ),
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A .svg, .png or .pdf to write.")
    ] = None,
    kind: Annotated[
        str | None, typer.Option(help="Of plot: curves, or for a sweep lines or heatmap.")
    ] = None,
    metric: Annotated[
        str | None, typer.Option(help="Of curves: return, length, cumulative_reward or reached.")
    ] = None,
    by: Annotated[str | None, typer.Option(help="Curves are by step or by episode.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="A tidy CSV to write.")] = None,
    sheet: Annotated[
        Literal["runs", "table", "curves"], typer.Option(help="What the CSV holds.")
    ] = "runs",
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    if context.info_name == "sweep" and not over:
        context.fail("Say what to sweep, as in --over alpha=0.1,0.5")
    from gridlab.cli import comparing, planning

    budget = {"seeds": seeds, "first_seed": first_seed, "steps": steps, "episodes": episodes}
    plan = planning.read_plan(world, entries, settings or [], over or [], budget)
    shown = {"statistic": statistic, "measure": measure, "kind": kind, "metric": metric, "by": by}
    comparing.compare(plan, scheduler, comparing.Outputs(shown, plot, csv, sheet, as_json))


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
def lesson(files: Annotated[list[Path], typer.Argument(help="Lessons, in Markdown.")]) -> None:
    """Play lessons, and check each claim that they make."""
    from gridlab.cli import lessons

    raise typer.Exit(lessons.check(files))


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
    # Imports make objects that last. Searching them for garbage, on the way in and again on the
    # way out, would take a third of a short command's time.
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)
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
