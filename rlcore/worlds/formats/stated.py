"""What the lines around a maze say of it: its size, its start and its goal."""

import re
from dataclasses import dataclass

import numpy as np

from rlcore.worlds.formats.maze import GOAL, START, WALL, Cells
from rlcore.worlds.formats.notes import Notes

Pair = tuple[int, int]

FIGURES = re.compile(r"[\s,;(\"]*+[0-9]++([\s,;()x×\"]++[0-9]++)*+[\s,;)\"]*+")
NAMED = r"\b(?:{})(?:_?(?:pos|position|point|cell|node))?"
PLACE = r"[^\w\n]{1,6}\s{0,9}(\d{1,4})[,\s]{1,9}(\d{1,4})\b(?!, *\d)"
NAMED_ENDS = {
    START: re.compile(NAMED.format("start|entrance|entry|source|src") + PLACE, re.IGNORECASE),
    GOAL: re.compile(
        NAMED.format("goal|end|exit|finish|target|dest|destination") + PLACE, re.IGNORECASE
    ),
}
# Whether x comes first, and the number of the first cell.
SYSTEMS = {
    "row_col": (False, 0, "row then column, from 0"),
    "x_y": (True, 0, "column then row, from 0"),
    "row_col_1": (False, 1, "row then column, from 1"),
    "x_y_1": (True, 1, "column then row, from 1"),
}


def is_figures(text: str) -> bool:
    """Whether a line has a few whole numbers, such as a header has and a row of 0 and 1 has not."""
    if len(text) > 2000 or not FIGURES.fullmatch(text):
        return False
    numbers = re.findall(r"\d+", text)
    if len(numbers) > 6 or max(map(len, numbers)) > 4:
        return False
    return len(numbers) == 2 or numbers[0] in ("10", "11") or max("".join(numbers)) > "1"


@dataclass
class Stated:
    ends: dict[int, Pair]
    x_first: bool = False

    @classmethod
    def read(cls, texts: list[str], shape: tuple[int, ...], notes: Notes) -> Stated:
        """Numbers without a name are a size, a start and a goal, in this order."""
        numbers = [int(n) for t in texts if is_figures(t) for n in re.findall(r"\d+", t)]
        if len(numbers) % 2 and shape == (numbers[0], numbers[0]):
            numbers.insert(0, numbers[0])
        pairs = list(zip(numbers[::2], numbers[1::2], strict=False))
        x_first = False
        if pairs and sorted(pairs[0]) == sorted(shape):
            x_first = pairs.pop(0) != shape
        elif len(pairs) in (1, 3):
            said, found = ("{} x {}".format(*size) for size in (pairs.pop(0), shape))
            notes.add("size", f"The file gives a size of {said}, but its rows make {found}.")
        ends = dict(zip((START, GOAL), pairs, strict=True)) if len(pairs) == 2 else {}
        for end, pattern in NAMED_ENDS.items():
            if named := pattern.search("\n".join(texts)):
                ends[end] = (int(named[1]), int(named[2]))
        return cls(ends, x_first)

    def mark(self, cells: Cells, notes: Notes) -> None:
        """Mark the ends that the rows do not, counting in a way that puts them on open cells."""
        ends = {end: pair for end, pair in self.ends.items() if end not in cells}
        if not ends:
            return
        places = {}
        for system in sorted(SYSTEMS, key=lambda name: SYSTEMS[name][0] != self.x_first):
            x_first, base, _ = SYSTEMS[system]
            spots = np.array(list(ends.values()))[:, :: -1 if x_first else 1] - base
            if ((spots >= 0) & (spots < cells.shape)).all() and WALL not in cells[tuple(spots.T)]:
                places[system] = tuple(spots.T)
        said = " and ".join(map(str, ends.values()))
        if not places:
            notes.add("coordinates", f"Left out {said}: not open cells, however they are counted.")
            return
        labels = {system: SYSTEMS[system][2] for system in places}
        system = notes.choose("coordinates", f"Read {said} as {{}}.", labels, next(iter(places)))
        cells[places[system]] = list(ends)
