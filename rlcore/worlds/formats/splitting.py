"""Cutting lines into cells: at a separator if the file has one, or else into characters."""

import csv
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from rlcore.validation import InputError
from rlcore.worlds.formats.vocabulary import cell_symbol, is_number, is_prose
from rlcore.worlds.world import MAX_SIDE

MAX_CELLS = 3 * MAX_SIDE**2  # room for a maze that is drawn two characters a cell
SEPARATORS = ("\t", ";", ",", "|")
SPACES = " "
SAMPLE = 60  # lines


@dataclass
class Line:
    number: int
    text: str
    cells: Sequence[str]
    is_prose: bool = False
    is_open: bool = False  # a row of nothing but blank floor

    @property
    def width(self) -> int:
        """Without the blank cells at its end."""
        width = len(self.cells)
        while width and self.cells[width - 1] == " ":
            width -= 1
        return width


def split_lines(texts: list[str], known: Iterable[str]) -> list[Line]:
    """`known` are symbols with a stated meaning, which are no sign of prose."""
    filled = [text[:400] for text in texts if text.strip()]
    sample = filled[:: len(filled) // SAMPLE + 1]
    common = frozenset(dict(Counter("".join(sample).replace(" ", "")).most_common(2))).union(known)
    separator, spell = _separator(sample), cache(cell_symbol)
    lines, cells = [], 0
    for number, text in enumerate(texts, 1):
        if separator:
            parts = _split(text, separator)
            symbols = list(map(spell, parts))
            row = [symbol or part.strip() for symbol, part in zip(symbols, parts, strict=True)]
            lines.append(Line(number, text, row, None in symbols))
        else:
            lines.append(Line(number, text, text.expandtabs(), is_prose(text, common)))
        if (cells := cells + len(lines[-1].cells)) > MAX_CELLS:
            raise InputError(f"the file is past the limit of {MAX_SIDE} x {MAX_SIDE} cells")
    return lines


def _split(text: str, separator: str) -> list[str]:
    if separator == SPACES:
        return text.split()
    if '"' in text:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return text.split(separator)


def _separator(sample: list[str]) -> str | None:
    drawn = [text for text in sample if not is_prose(text)]
    for separator in (*SEPARATORS, SPACES):
        rows = [text for text in sample if _is_row(text, separator)]
        others = [text for text in drawn if text not in rows]
        if rows and sum(map(len, rows)) > sum(map(len, others)) and _separates(separator, rows):
            return separator
    return None


def _is_row(text: str, separator: str) -> bool:
    parts = _split(text, separator)
    whole = parts[:-1] if len(text) == 400 else parts
    return len(parts) > 1 and all(map(cell_symbol, whole))


def _separates(separator: str, rows: list[str]) -> bool:
    """Spaces may be floor, bars walls and tabs an indent, so these need more evidence."""
    symbols = [cell_symbol(part) or "" for text in rows for part in _split(text, separator)]
    if separator in (SPACES, "|"):
        spelled = [s for s in symbols if (is_number(s) and s != "1") or len(s) > 1 or s == "."]
        return 10 * len(spelled) > len(symbols)
    return len(symbols) - symbols.count(" ") > len(rows)
