"""Finding the maze among a file's titles, headers, remarks and other mazes."""

import re
from collections import Counter
from functools import partial
from itertools import groupby

from rlcore.validation import InputError
from rlcore.worlds.formats.notes import MAX_MAZES, Notes
from rlcore.worlds.formats.splitting import Line
from rlcore.worlds.formats.stated import is_figures
from rlcore.worlds.formats.vocabulary import FABRIC, is_number, is_prose

RULE = re.compile(r"\s*([-=~`\"']{3,}|\|[-:| ]*-[-:| ]*\|)\s*")  # underlines and code fences
SIZE = re.compile(r" *([2-9]|[1-9]\d)([ ,x]+\d{1,4})? *")

Block = list[Line]


def find_maze(lines: list[Line], notes: Notes) -> Block:
    """The lines that are the maze's rows."""
    width = _usual_width(lines)
    _reconsider_prose(lines, width)
    _reconsider_blanks(lines)
    # A size ends a run of rows, as it may be all that stands between two mazes.
    runs = [list(run) for is_row, run in groupby(lines, partial(_continues, width)) if is_row]
    blocks = [block for run in runs if (block := _trim(run, width))]
    if not blocks:
        raise InputError("found no maze: the file has no rows of cells")
    blocks = _without_scraps(blocks)
    whole = [line for block in blocks for line in block]
    if len(blocks) == 1:
        return whole
    tall = [block for block in blocks if len(block) > 1][:MAX_MAZES]
    mazes = {str(count): block for count, block in enumerate(tall, 1)}
    labels = {key: f"lines {b[0].number} to {b[-1].number}" for key, b in mazes.items()}
    default = "1" if mazes and _stand_apart(blocks) else "all"
    message = f"The rows come in {len(blocks)} groups: read {{}}."
    chosen = notes.choose("maze", message, labels | {"all": "all as one maze"}, default)
    return mazes.get(chosen, whole)


def note_skipped(skipped: list[tuple[int, str]], notes: Notes) -> None:
    """Tell of the numbered lines that were left out."""
    if skipped := [(n, text) for n, text in skipped if text.strip(" \t,;")]:
        number, text = skipped[0]
        more = f" and {len(skipped) - 1} more" if len(skipped) > 1 else ""
        notes.add("skipped", f"Not read as cells: line {number} ({text.strip()[:40]!r}){more}.")


def _is_row(line: Line) -> bool:
    return not line.is_prose and (line.width > 0 or line.is_open)


def _continues(width: int, line: Line) -> bool:
    return _is_row(line) and not (width > 2 and line.width != width and SIZE.fullmatch(line.text))


def _usual_width(lines: list[Line]) -> int:
    cells: Counter[int] = Counter()
    for line in filter(_is_row, lines):
        cells[line.width] += line.width
    return max(cells, key=cells.__getitem__, default=0)


def _reconsider_prose(lines: list[Line], width: int) -> None:
    """A row may have a remark after it, or a word in it."""
    for index, line in enumerate(lines):
        neighbours = [*lines[max(index - 1, 0) : index], *lines[index + 1 : index + 2]]
        beside = [other for other in neighbours if _is_row(other)]
        if not line.is_prose or not beside:
            continue
        head, rest = line.cells[:width], line.cells[width:]
        fabric = sum(symbol in FABRIC and symbol != " " for symbol in head) / width
        if isinstance(head, str):
            if fabric >= 0.5 and rest[:1] == " " and not is_prose(head):
                line.cells, line.is_prose = head, False
            elif len(beside) == 2 and line.width == width and fabric >= 0.3:
                line.is_prose = False
        elif len(head) == width and fabric > 0.5:
            line.cells, line.is_prose = head, False


def _reconsider_blanks(lines: list[Line]) -> None:
    """Where blanks are floor, a full line of them is a row too, if it is between or like rows."""
    rows = [line for line in lines if _is_row(line) and not is_figures(line.text)]
    width = max((line.width for line in rows), default=0)
    if not any(" " in line.cells[:width] for line in rows):
        return
    first, last = (int(2 * row.cells.count(" ") >= width) for row in (rows[0], rows[-1]))
    for line in lines[max(0, rows[0].number - 1 - first) : rows[-1].number + last]:
        line.is_open = not line.width and len(line.cells) >= width


def _trim(run: Block, width: int) -> Block:
    """Without the sizes, coordinates and underlines above and below the rows."""
    symbols = {symbol for line in run if not RULE.fullmatch(line.text) for symbol in line.cells}
    sample = [symbol for line in run[:9] for symbol in line.cells[:99] if symbol != " "]
    numeric = 2 * sum(map(is_number, sample)) > len(sample)
    is_spaced = " " in run[len(run) // 2].cells[:width]

    def belongs(line: Line) -> bool:
        if RULE.fullmatch(line.text):
            return line.width == width and set(line.cells) <= symbols | set("-" * ("|" in symbols))
        is_alike = numeric and line.width == width and (" " in line.cells[:width]) == is_spaced
        return is_alike or not is_figures(line.text)

    kept = [index for index, line in enumerate(run) if belongs(line)]
    if not kept:
        return run if len(run) > 3 and run[0].width == width > 1 else []
    return run[kept[0] : kept[-1] + 1]


def _without_scraps(blocks: list[Block]) -> list[Block]:
    """A stray line or two of another width is a remark that happens to have no words."""
    main = max(blocks, key=lambda block: sum(line.width for line in block))
    widths = {line.width for line in main}
    symbols = {symbol for line in main for symbol in line.cells}
    is_ragged = len(widths) > 1

    def fits(line: Line) -> bool:
        return line.width in widths or (is_ragged and set(line.cells) <= symbols | set("SGEAB"))

    return [block for block in blocks if len(block) > 2 or any(map(fits, block))]


def _stand_apart(blocks: list[Block]) -> bool:
    """Whether these are several mazes, rather than one with blank lines in it."""
    with_start = sum(any({"S", "A", "P"} & set(line.cells) for line in block) for block in blocks)
    widths = {max(line.width for line in block) for block in blocks}
    closed = all(len(set(b[0].cells) | set(b[-1].cells)) == 1 < len(b) for b in blocks)
    alike = len({len(block) for block in blocks}) == 1 and len(blocks[0]) >= min(widths)
    differ = len(widths) > 1 and all(len({line.width for line in b}) == 1 < len(b) for b in blocks)
    return with_start > 1 or differ or closed or (alike and not with_start)
