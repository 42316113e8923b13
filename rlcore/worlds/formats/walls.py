"""Which of a table's symbols is the wall, and which the floor."""

import numpy as np

from rlcore.arrays import Bools
from rlcore.worlds.formats.kinds import PLAIN, choose_kind
from rlcore.worlds.formats.maze import FLOOR, WALL, breaks, regions, ring
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.formats.table import Table
from rlcore.worlds.formats.vocabulary import FLOORS, MAYBE_FLOORS, MAYBE_WALLS, WALLS, is_number


def is_matrix(counts: dict[str, int]) -> bool:
    digits = sum(count for symbol, count in counts.items() if is_number(symbol))
    others = [count for s, count in counts.items() if not is_number(s) and s not in (" ", *PLAIN)]
    return digits > 2 * sum(others) and not counts.keys() & WALLS


def of_digits(table: Table, said: dict[str, str], notes: Notes) -> dict[str, int]:
    """`said` are the kinds that the file's legend gives."""
    counts = table.counts()
    marks = {symbol for symbol, kind in said.items() if kind not in ("wall", "floor")}
    numbers = [symbol for symbol in counts if is_number(symbol)]
    if "0" not in counts and counts.get(" ", 0) > 1:
        return {numbers[0]: WALL, " ": FLOOR}
    table.require_full("a matrix")
    usual = [symbol for symbol in "01" if symbol in counts]
    common = [symbol for symbol in numbers if counts[symbol] > 2 or float(symbol) < 0]
    named = [symbol for symbol in numbers if symbol in said]
    pair = [s for s in dict.fromkeys([*named, *common, *usual, "0", "1"]) if s not in marks][:2]
    if len(pair) < 2 or said.get(pair[0], "first") == said.get(pair[1]):
        return {symbol: FLOOR for symbol in pair if symbol == "0" and symbol not in said}
    floor, wall = sorted(pair, key=lambda symbol: (symbol != "0", float(symbol)))
    if wall == "255" or float(floor) < 0 or _is_inside_out(table.where(wall), table.where(floor)):
        floor, wall = wall, floor
    if said.get(floor) == "wall" or said.get(wall) == "floor":
        floor, wall = wall, floor
    return _choose_wall(wall, floor, notes)


def _is_inside_out(walls: Bools, floors: Bools) -> bool:
    """Whether the supposed walls look more like passages than the supposed floors do."""
    if min(walls.shape) < 3 or walls.mean() < 0.2 or ring(walls).mean() > 0.7:
        return False
    marks, outer = ~walls & ~floors, ring(floors)
    if outer.mean() > 0.7 and breaks(outer) <= 2:
        sizes = np.bincount(regions(walls | marks)[walls])
        return bool(sizes.max() > 0.9 * sizes.sum())
    if marks.any():
        joined = walls.mean() > 0.4 and _are_joined(marks, walls)
        return bool(joined) and not _are_joined(marks, floors)
    # With no outer wall and no marks, the way usually runs from corner to corner.
    marks[0, 0] = marks[-1, -1] = True
    return bool(walls[marks].all()) and _are_joined(marks, walls)


def _are_joined(marks: Bools, paths: Bools) -> bool:
    return len(set(regions(marks | paths)[marks].tolist())) == 1


def of_characters(
    table: Table, said: dict[str, str], customary: dict[str, str], notes: Notes
) -> dict[str, int]:
    """A symbol with a `customary` kind keeps it, unless it is the outer wall."""
    counts = table.counts()
    outer = Table(ring(table.codes)[None], table.symbols, []).counts()
    border = [symbol for symbol in outer if outer[symbol] >= 0.7 * sum(outer.values())]
    taken = customary.keys() - (set(border) - set("HC" * ("." in counts)))
    floors = [s for s in counts if s in FLOORS and s not in MAYBE_FLOORS and s not in said]
    floors += [symbol for symbol in said if said[symbol] == "floor"]
    rest = [symbol for symbol in counts if symbol not in (*floors, *PLAIN, *said, *taken)]
    has_walls = bool(counts.keys() & WALLS) or "wall" in said.values()
    if not floors:  # the common symbol that is least on the border
        usual = [symbol for symbol in rest if symbol in FLOORS]
        common = [s for s in rest if counts[s] > 2 and (has_walls or s not in MAYBE_WALLS)]
        floors = usual[:1] or sorted(common, key=lambda s: outer.get(s, 0) / counts[s])[:1]
    walls = [] if has_walls else _likely_walls([s for s in rest if s not in floors], counts)
    if not walls:
        floors = [symbol for symbol in floors if symbol in FLOORS or symbol not in said]
        return {s: FLOOR if s in FLOORS else choose_kind(s, "floor", notes) for s in floors}
    wall, meanings = walls[0], dict.fromkeys(floors, FLOOR)
    if wall in "+-|":
        meanings = dict.fromkeys("+-|", WALL) | meanings
    if not floors or (wall in "%XW" and floors[0] in " ."):
        return meanings | {wall: WALL}
    return meanings | _choose_wall(wall, floors[0], notes)


def _likely_walls(symbols: list[str], counts: dict[str, int]) -> list[str]:
    # A single X marks the spot, unless the goal has another letter.
    single = "%W" + "X" * bool(counts.keys() & set("GEFB"))
    usual = [s for s in symbols if s in MAYBE_WALLS and (counts[s] > 1 or s in single)]
    return usual or [symbol for symbol in symbols if counts[symbol] > 2]


def _choose_wall(wall: str, floor: str, notes: Notes) -> dict[str, int]:
    first, second = (symbol if symbol != " " else "a blank" for symbol in (wall, floor))
    labels = {
        wall: f"{first} is a wall, {second} is open",
        floor: f"{second} is a wall, {first} is open",
    }
    chosen = notes.choose("wall", "Assumed that {}.", labels, wall)
    return {wall: FLOOR, floor: FLOOR} | {chosen: WALL}
