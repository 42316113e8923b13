"""Gymnasium's FrozenLake maps: S start, F frozen, H hole, G goal."""

from rlcore.worlds.formats.legends import contradicts
from rlcore.worlds.formats.maze import GOAL, PIT, START, Maze
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.formats.table import Table
from rlcore.worlds.presets import PRESETS

MEANINGS = {"S": START, "H": PIT, "G": GOAL, "s": START, "h": PIT, "g": GOAL}


def is_lake(table: Table, notes: Notes) -> bool:
    if contradicts(notes, start="S", goal="G", pit="H", floor="F", ice="F"):
        return False
    counts = table.counts()
    symbols = {symbol.upper() for symbol in counts}
    return "F" in symbols and symbols <= set("SFHG ") and counts.get(" ", 0) < len(table.lines) + 1


def read_lake(table: Table, notes: Notes) -> Maze:
    table.require_full("a FrozenLake map")
    rules = {key: value for key, value in PRESETS["frozen_lake"].world.items() if key != "grid"}
    labels = {"yes": "slippery: two moves in three go astray", "no": "not slippery"}
    if notes.choose("slippery", "Gymnasium's rules, and ice that is {}.", labels, "yes") == "no":
        rules["slip"] = 0
    return Maze("frozenlake", table.cells(MEANINGS), rules=rules)
