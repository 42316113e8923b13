"""Showing an object as a picture in a notebook."""

from collections.abc import Callable
from typing import Any

Png = tuple[bytes, dict[str, int]]  # with the size at which to show it

_painters: list[Callable[[Any], Png]] = []


class Pictured:
    """Drawing needs the layers above a world, so the package's root hands in the painter."""

    def _repr_png_(self) -> Png:
        return _painters[-1](self)


def paint_with(painter: Callable[[Any], Png]) -> None:
    _painters.append(painter)
