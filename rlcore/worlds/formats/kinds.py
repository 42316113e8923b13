"""The kinds of cell that a symbol can be read as, and the symbols that have one by custom."""

from collections.abc import Collection

from rlcore.worlds.formats.maze import CLIFF, DOOR, FLOOR, GOAL, ICE, KEY, PIT, START, WALL
from rlcore.worlds.formats.notes import SYMBOL_CHOICE, Notes
from rlcore.worlds.formats.vocabulary import WALLS

KINDS = {
    "floor": FLOOR, "wall": WALL, "start": START, "goal": GOAL, "pit": PIT, "cliff": CLIFF,
    "ice": ICE, "key": KEY, "door": DOOR,
}  # fmt: skip
PLAIN = {"S": START, "G": GOAL, "start": START, "goal": GOAL} | dict.fromkeys(WALLS, WALL)
PAIRS = [("S", "E"), ("S", "F"), ("A", "B"), ("s", "g"), ("s", "e")]


def choose_kind(symbol: str, default: str, notes: Notes) -> int:
    labels = {kind: kind if kind in ("floor", "ice") else f"a {kind}" for kind in KINDS}
    return KINDS[notes.choose(SYMBOL_CHOICE + symbol, f"Read {symbol!r} as {{}}.", labels, default)]


def legend_kinds(symbols: Collection[str], notes: Notes) -> dict[str, str]:
    """What the file's legend says of the symbols in use."""
    said = {s: kind for s, entry in notes.legend.items() if s in symbols and (kind := entry.kind)}
    for symbol, end in (("S", "start"), ("G", "goal")):
        if symbol in symbols and symbol in notes.legend and end in said.values():
            said.setdefault(symbol, "floor")  # such as `G = ghost` beside `E = exit`
    return said


def customary_kinds(symbols: Collection[str], said: dict[str, str], notes: Notes) -> dict[str, str]:
    """A custom does not hold where the legend says something else, such as `T = treasure`."""
    kinds = {"H": "pit", "C": "cliff", "~": "ice"}
    if "K" in symbols and ("D" in symbols or "door" in said.values()):
        kinds["K"] = "key"
    if "D" in symbols and ("K" in symbols or "key" in said.values()):
        kinds["D"] = "door"
    has_goal = "G" in symbols or "goal" in symbols or "goal" in said.values()
    if has_goal or any(start in symbols and goal in symbols for start, goal in PAIRS):
        kinds["T"] = "pit"
    return {s: kind for s, kind in kinds.items() if s in symbols and s not in notes.legend}
