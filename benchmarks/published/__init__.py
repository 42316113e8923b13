"""Sutton & Barto's results, redrawn over many seeds into docs/figures"""

from collections.abc import Iterator

from benchmarks.published import control, planning, prediction
from benchmarks.published.figure import draw
from benchmarks.timing import Row

COLUMNS = ("Result", "Claim", "Measured", "Holds")
FIGURES = (
    prediction.td_against_mc,
    control.windy,
    control.cliff,
    control.maximization_bias,
    prediction.n_steps,
    planning.dyna_maze,
    planning.blocking_maze,
    planning.shortcut_maze,
)


def rows() -> Iterator[Row]:
    for measure in FIGURES:
        figure = measure()
        draw(figure, measure.__name__)
        for claim in figure.claims:
            yield figure.source, claim.words, claim.measured, "yes" if claim.holds else "NO"
