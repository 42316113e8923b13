"""Layouts of Berkeley's Pacman: % wall, P Pacman, . food, o capsule, G or 1 to 4 ghosts."""

from rlcore.worlds.formats.legends import contradicts
from rlcore.worlds.formats.maze import GOAL, START, WALL, Maze
from rlcore.worlds.formats.notes import SYMBOL_CHOICE, Notes
from rlcore.worlds.formats.table import Table

GHOSTS = set("G1234")
SYMBOLS = set("%P.o ") | GHOSTS


def is_layout(table: Table, name: str, notes: Notes) -> bool:
    if contradicts(notes, wall="%", start="P", goal=".", floor=" ", ghost="G"):
        return False
    symbols = table.counts().keys()
    return "%" in symbols and symbols <= SYMBOLS and ("P" in symbols or name.endswith(".lay"))


def read_layout(table: Table, notes: Notes) -> Maze:
    symbols, meanings = table.counts().keys(), {"%": WALL, "P": START}
    labels = {"goal": "a goal, and the first one reached ends the episode", "floor": "floor"}
    if "." in symbols:
        kind = notes.choose(SYMBOL_CHOICE + ".", "Each dot of food is {}.", labels, "goal")
        meanings |= {".": GOAL} if kind == "goal" else {}
    if symbols & (GHOSTS | {"o"}):
        notes.add("ghosts", "Ghosts and capsules are left out: their cells are floor.")
    return Maze("pacman", table.cells(meanings))
