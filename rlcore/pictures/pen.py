"""Stamping shapes and text on cells. All is measured in cells, so a board scales as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, AffineDeltaTransform
from numpy.typing import NDArray

Point = tuple[float, float]  # right and down from a cell's centre


def polygon(*corners: Point) -> Path:
    return Path([*corners, corners[0]], closed=True)


def placed(shape: Path, at: Point = (0, 0), scale: float = 1, turn: float = 0) -> Path:
    return shape.transformed(Affine2D().rotate(turn).scale(scale).translate(*at))


def joined(*shapes: Path) -> Path:
    return Path.make_compound_path(*shapes)


def hollow(outer: Path, inner: Path) -> Path:
    """Both are symmetric. The mirror image runs the other way round, which cuts it out."""
    return joined(outer, inner.transformed(Affine2D().scale(-1, 1)))


def bar(start: Point, end: Point, width: float) -> Path:
    along = complex(*end) - complex(*start)
    side = 1j * along / abs(along) * width / 2
    corners = [complex(*start) - side, complex(*end) - side]
    corners += [complex(*end) + side, complex(*start) + side]
    return polygon(*((corner.real, corner.imag) for corner in corners))


def rounded_square(side: float, radius: float) -> Path:
    angles = np.linspace(0, np.pi / 2, 5)
    corner = (side / 2 - radius) * (1 + 1j) + radius * np.exp(1j * angles)
    outline = np.concatenate([corner * 1j**quarter for quarter in range(4)])
    return polygon(*zip(outline.real, outline.imag, strict=True))


def ring(radius: float, width: float) -> Path:
    return hollow(Path.circle(radius=radius), Path.circle(radius=radius - width))


@lru_cache(maxsize=4096)
def lettering(text: str, size: float, is_bold: bool = False, width: float = 0.8) -> Path:
    """Centred, and shrunk if it is wider than `width`."""
    font = FontProperties(family="DejaVu Sans", weight="bold" if is_bold else "normal")
    outline = TextPath((0, 0), text.replace("$", r"\$"), size=100, prop=font)
    points = np.asarray(outline.vertices)[outline.codes != Path.CLOSEPOLY]
    if not len(points):
        return Path([(0, 0)])
    left, right = points[:, 0].min(), points[:, 0].max()
    scale = min(size / 100, width / (right - left))
    centred = Affine2D().translate(-(left + right) / 2, -36).scale(scale, -scale)
    return centred.transform_path(outline)


@dataclass(frozen=True)
class Pen:
    ax: Axes

    def stamp(self, shapes: Path | Sequence[Path], where: NDArray[Any], color: Any) -> None:
        """`where` is a mask of cells; `color` is one for all, or [rows, cols, 3]."""
        color = color[where] if isinstance(color, np.ndarray) else color
        self.stamp_at(shapes, np.argwhere(where), color)

    def stamp_at(self, shapes: Path | Sequence[Path], cells: NDArray[Any], color: Any) -> None:
        if not len(cells):
            return
        stamps = PathCollection(
            [shapes] if isinstance(shapes, Path) else shapes,
            offsets=cells[:, ::-1],
            offset_transform=self.ax.transData,
            transform=AffineDeltaTransform(self.ax.transData),  # type: ignore[arg-type]
            facecolors=color,
            linewidths=0,
            snap=False,
            in_layout=False,
            clip_on=False,
        )
        self.ax.add_collection(stamps, autolim=False)
