"""Legends such as `S = start`, over, under or beside a maze: never cells, and believed."""

import re

from rlcore.worlds.formats.notes import Meaning, Notes
from rlcore.worlds.formats.vocabulary import WALLS, cell_symbol, is_prose

NAMES = {
    "floor": "floor open path free empty passage passageway corridor space road ground walkable "
    "passable safe grass",
    "wall": "wall obstacle block blocked barrier impassable unwalkable rock tree brick hedge",
    "start": "start starting begin beginning entrance entry source agent player robot mouse",
    "goal": "goal end ending exit finish target destination",
    "pit": "pit trap hole lava fire hazard danger bomb mine death",
    "cliff": "cliff",
    "ice": "ice icy slippery frozen",
    "key": "key",
    "door": "door gate",
}
KIND_OF = {name: kind for kind, names in NAMES.items() for name in names.split()}
NEGATIONS = {"no", "not", "non"}
OPPOSITES = {"wall": "floor", "floor": "wall"}
COLORS = {"red", "green", "blue", "yellow", "gold", "silver", "purple", "orange"}
REACH = 400  # characters from a line's end

SYMBOL = r"""(?P<symbol>[-+]?\d{1,3}|['"`].['"`]|(?i:space|blank)|\S)"""
MEANS = r"(?:\s{0,9}(?:=>|->|[=:→–—])\s{0,9}|\s{1,9}(?:-|is|are|means|marks|represents)\s{1,9})"
NAME = rf"(?P<name>(?i:{'|'.join(KIND_OF)})s?)"
ENTRY = re.compile(rf"(?<![^\s,;(]){SYMBOL}{MEANS}(?=[\"']?[^\W\d_])")
# These two say less of what they are, so they must be the whole line.
BARE = re.compile(rf"\s*+{SYMBOL}[\s,;(]++{NAME}[\s,;)]*+")
REVERSED = re.compile(rf"\s*+{NAME}{MEANS}{SYMBOL}[\s,;]*+")
BULLET = re.compile(r"\s*+(?:[-*•#(]|//)?\s*+")
LEAD_IN = re.compile(r"(?:[:,;.(#]|//|\bwhere)\s*$", re.IGNORECASE)
HEADING = re.compile(r"(?<![^\s,;])(?:legend|key)\s?:?[\s,;]*+$", re.IGNORECASE)
REWARD = re.compile(r"(?<![\w.])[-+]\d{1,6}(?:\.\d+)?")


def take_legend(lines: list[str], notes: Notes) -> list[str]:
    """The lines without their legend, which goes to `notes.legend`."""
    kept, numbers = list(lines), []
    for index, line in enumerate(lines):
        begins, entries = _whole_line(line) or _entries(line)
        if entries:
            kept[index] = "" if BULLET.fullmatch(line, 0, begins) else line[:begins].rstrip(" \t,;")
            notes.legend |= entries
            numbers.append(index + 1)
    if not numbers:
        return lines
    more = f" and {len(numbers) - 1} more" if len(numbers) > 1 else ""
    notes.add("legend", f"Read a legend on line {numbers[0]}{more}.")
    return list(map(_without_heading, kept))


def contradicts(notes: Notes, **symbols: str) -> bool:
    """Whether the legend gives any of a format's symbols, listed by kind, another kind."""
    known = {symbol: entry.kind for symbol, entry in notes.legend.items() if entry.kind}
    return any(
        symbol not in symbols.get(kind, "")
        for symbol, kind in known.items()
        if symbol in "".join(symbols.values())
    )


def _without_heading(line: str) -> str:
    heading = HEADING.search(line, max(0, len(line) - REACH))
    if not heading:
        return line
    return "" if BULLET.fullmatch(line, 0, heading.start()) else line[: heading.start()].rstrip()


def _whole_line(line: str) -> tuple[int, dict[str, Meaning]] | None:
    match = BARE.fullmatch(line) or REVERSED.fullmatch(line)
    if not match or (ENTRY.search(line) and match.re is REVERSED):
        return None
    symbol, meaning = _symbol(match["symbol"]), _meaning(match["name"])
    is_comment = symbol in WALLS and meaning.kind != "wall"  # such as `# start`
    is_place = match.re is REVERSED and symbol in "01" and meaning.kind in ("start", "goal")
    return None if is_comment or is_place else (0, {symbol: meaning})


def _entries(line: str) -> tuple[int, dict[str, Meaning]]:
    """Where a line's legend begins, and what it says."""
    found = list(ENTRY.finditer(line, max(0, len(line) - REACH)))
    if not found or not _may_precede(line[: found[0].start()]):
        return 0, {}
    entries = {}
    for match, end in zip(found, [*(m.start() for m in found[1:]), len(line)], strict=True):
        words = line[match.end() : end]
        if (meaning := _meaning(words)).kind or is_prose(words):
            entries[_symbol(match["symbol"])] = meaning
    return found[0].start(), entries


def _may_precede(head: str) -> bool:
    """A row that is set well apart, or a few words; but `Level 1: the wall` is a title."""
    if is_prose(head) or head.rstrip().endswith(("#", "//")):
        return bool(LEAD_IN.search(head[-20:])) or head.endswith(("  ", "\t"))
    return head.endswith(("  ", "\t", ",,", ";;")) or not re.search(r"[\s,;]", head.strip())


def _symbol(text: str) -> str:
    if text.lower() in ("space", "blank"):
        return " "
    return cell_symbol(text[1] if len(text) == 3 and text[0] == "`" else text) or text


def _meaning(text: str) -> Meaning:
    """The first name decides, as in `key to the door`; `no wall` is floor."""
    words = re.findall(r"[a-z]+", re.split(r"[,;]|\. ", text.lower())[0])
    kinds = []
    for before, word in zip(["", *words], words, strict=False):
        kind = KIND_OF.get(word) or KIND_OF.get(word.removesuffix("s"))
        if kind := OPPOSITES.get(kind or "") if before in NEGATIONS else kind:
            kinds.append(kind)
    reward = REWARD.search(text)
    color = next((word for word in words if word in COLORS), None)
    return Meaning(next(iter(kinds), None), float(reward[0]) if reward else None, color)
