"""A figure, the claims made of it, and drawing it."""

from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure as Canvas

from rlcore.arrays import Floats

FOLDER = Path(__file__).parents[2] / "docs" / "figures"
COLOURS = ("#1869b8", "#e08214", "#3a414e", "#7b52ab", "#62a8e5", "#8a3f08", "#8d96a6")
STANDARD_ERRORS = 3  # by which one mean must exceed another


@dataclass(frozen=True)
class Line:
    label: str
    x: Floats
    y: Floats
    is_dashed: bool = False


@dataclass(frozen=True)
class Claim:
    words: str
    measured: str
    holds: bool


@dataclass(frozen=True)
class Figure:
    source: str
    title: str
    axes: tuple[str, str]
    lines: list[Line]
    claims: list[Claim]
    limits: tuple[float, float] | None = field(default=None)


def by_episode(label: str, runs: Floats, is_dashed: bool = False) -> Line:
    """The mean of [seeds, episodes]."""
    return Line(label, np.arange(1.0, runs.shape[1] + 1), runs.mean(axis=0), is_dashed)


def rising(words: str, *samples: Floats) -> Claim:
    """That the means of these samples, one entry a seed, rise by more than noise could explain."""

    def exceeds(low: Floats, high: Floats) -> bool:
        noise = np.sqrt(low.var(ddof=1) / len(low) + high.var(ddof=1) / len(high))
        return bool(high.mean() - low.mean() > STANDARD_ERRORS * noise)

    measured = " < ".join(f"{sample.mean():.3g}" for sample in samples)
    return Claim(words, measured, all(exceeds(*pair) for pair in pairwise(samples)))


def draw(figure: Figure, name: str) -> None:
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": name, "font.size": 9}):
        canvas = Canvas((5.6, 3.2), layout="constrained")
        axes = canvas.subplots()
        for index, line in enumerate(figure.lines):
            style = {"linestyle": "--" if line.is_dashed else "-", "linewidth": 1.3}
            axes.plot(line.x, line.y, label=line.label, color=COLOURS[index], **style)  # type: ignore[arg-type]
        axes.set(
            title=figure.title, xlabel=figure.axes[0], ylabel=figure.axes[1], ylim=figure.limits
        )
        axes.spines[["top", "right"]].set_visible(False)
        canvas.legend(loc="outside right center", frameon=False)
        FOLDER.mkdir(exist_ok=True)
        canvas.savefig(FOLDER / f"{name}.svg", metadata={"Date": None, "Creator": None})
