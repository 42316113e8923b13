"""What each symbol of a table means: wall, floor, start, goal or pit."""

import numpy as np

from rlcore.arrays import Bools
from rlcore.validation import InputError
from rlcore.worlds.formats.maze import (
    CLIFF,
    FLOOR,
    GOAL,
    PIT,
    START,
    WALL,
    Cells,
    breaks,
    regions,
    ring,
)
from rlcore.worlds.formats.notes import SYMBOL_CHOICE, Notes
from rlcore.worlds.formats.table import Table
from rlcore.worlds.formats.vocabulary import (
    FABRIC,
    FLOORS,
    GOALS,
    MAYBE_FLOORS,
    MAYBE_WALLS,
    STARTS,
    WALLS,
    cell_symbol,
    is_number,
)

MAX_STRANGERS = 8
KINDS = {"floor": FLOOR, "wall": WALL, "start": START, "goal": GOAL, "pit": PIT, "cliff": CLIFF}
PLAIN = {"S": START, "G": GOAL, "start": START, "goal": GOAL} | dict.fromkeys(WALLS, WALL)
PAIRS = [("S", "E"), ("S", "F"), ("A", "B"), ("s", "g"), ("s", "e")]
OWN = {"H": "pit", "C": "cliff"}


def interpret(table: Table, notes: Notes) -> Cells:
    """The cells of a maze whose walls are cells."""
    counts = table.counts()
    meanings = {symbol: PLAIN[symbol] for symbol in counts if symbol in PLAIN}
    if is_matrix(counts):
        meanings |= _digits(table, counts, notes)
    else:
        meanings |= _wall_and_floor(table, counts, notes)
    return _finish(table, meanings, notes)


def interpret_boxes(table: Table, notes: Notes) -> Cells:
    """The cells of a maze with thin walls, where few cells or none are walls themselves."""
    counts = table.counts()
    meanings = {symbol: PLAIN[symbol] for symbol in counts if symbol in PLAIN}
    meanings |= dict.fromkeys(" .*+·<>^v←↑→↓", FLOOR) | {"W": WALL}  # a way may be drawn in
    return _finish(table, meanings, notes)


def is_matrix(counts: dict[str, int]) -> bool:
    digits = sum(count for symbol, count in counts.items() if is_number(symbol))
    others = [count for s, count in counts.items() if not is_number(s) and s not in (" ", *PLAIN)]
    return digits > 2 * sum(others) and not counts.keys() & WALLS


def _digits(table: Table, counts: dict[str, int], notes: Notes) -> dict[str, int]:
    numbers = [symbol for symbol in counts if is_number(symbol)]
    if "0" not in counts and counts.get(" ", 0) > 1:
        return {numbers[0]: WALL, " ": FLOOR}
    table.require_full("a matrix")
    usual = [symbol for symbol in "01" if symbol in counts]
    common = [symbol for symbol in numbers if counts[symbol] > 2 or float(symbol) < 0]
    pair = list(dict.fromkeys([*common, *usual, "0", "1"]))[:2]
    floor, wall = sorted(pair, key=lambda symbol: (symbol != "0", float(symbol)))
    if wall == "255" or float(floor) < 0 or _is_inside_out(table.where(wall), table.where(floor)):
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
        return joined and not _are_joined(marks, floors)
    # With no outer wall and no marks, the way usually runs from corner to corner.
    marks[0, 0] = marks[-1, -1] = True
    return bool(walls[marks].all()) and _are_joined(marks, walls)


def _are_joined(marks: Bools, paths: Bools) -> bool:
    return len(set(regions(marks | paths)[marks].tolist())) == 1


def _wall_and_floor(table: Table, counts: dict[str, int], notes: Notes) -> dict[str, int]:
    outer = Table(ring(table.codes)[None], table.symbols, []).counts()
    floors = [symbol for symbol in counts if symbol in FLOORS and symbol not in MAYBE_FLOORS]
    rest = [symbol for symbol in counts if symbol not in (*floors, *PLAIN)]
    if outer.get("H", 0) < 0.7 * sum(outer.values()) or "." in counts:
        rest = [symbol for symbol in rest if symbol not in OWN]
    has_walls = bool(counts.keys() & WALLS)
    if not floors:  # the common symbol that is least on the border
        usual = [symbol for symbol in rest if symbol in FLOORS]
        common = [s for s in rest if counts[s] > 2 and (has_walls or s not in MAYBE_WALLS)]
        floors = usual[:1] or sorted(common, key=lambda s: outer.get(s, 0) / counts[s])[:1]
    walls = [] if has_walls else _likely_walls([s for s in rest if s not in floors], counts)
    if not walls:
        return {s: FLOOR if s in FLOORS else _choose_kind(s, "floor", notes) for s in floors}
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


def _choose_kind(symbol: str, default: str, notes: Notes) -> int:
    labels = {kind: kind if kind == "floor" else f"a {kind}" for kind in KINDS}
    return KINDS[notes.choose(SYMBOL_CHOICE + symbol, f"Read {symbol!r} as {{}}.", labels, default)]


def _finish(table: Table, meanings: dict[str, int], notes: Notes) -> Cells:
    """Give a meaning to the symbols that are left, which are mostly marks."""
    counts = table.counts()
    for start, goal in PAIRS:
        unclaimed = not counts.keys() & {"G", "goal"} and goal not in meanings
        if unclaimed and start in counts and goal in counts and meanings.get(start) != WALL:
            meanings |= {start: START, goal: GOAL}
            break
    strangers = {symbol: count for symbol, count in counts.items() if symbol not in meanings}
    _check_strangers(table, strangers, notes)
    guesses = _guess_ends(strangers, set(meanings.values()))
    for symbol in strangers:
        usual = OWN.get(symbol, "wall" if symbol in tuple("%XxWw|-+=1") else "floor")
        meanings[symbol] = _choose_kind(symbol, guesses.get(symbol, usual), notes)
    return table.cells(meanings)


def _check_strangers(table: Table, strangers: dict[str, int], notes: Notes) -> None:
    """A few unknown symbols can be guessed at, but not many, and not a word."""
    unsettled = [symbol for symbol in strangers if SYMBOL_CHOICE + symbol not in notes.choices]
    common = [symbol for symbol in unsettled if strangers[symbol] > 2 and symbol not in "+-|"]
    crowded = len(common) > 2 and sum(map(strangers.__getitem__, common)) > 0.3 * table.codes.size
    foreign = sum(strangers[s] for s in unsettled if s not in (*FABRIC, *STARTS, *GOALS, *OWN))
    if len(strangers) > MAX_STRANGERS or crowded or 2 * foreign > table.codes.size:
        listed = " ".join(symbol[:10] for symbol in list(strangers)[:12])
        raise InputError(
            f"found no maze: {len(strangers)} symbols ({listed}) could each be a wall or not, the "
            f"first at {table.place(table.where(*strangers))}. For tiles of your own, give a "
            "legend in JSON"
        )
    for symbol in unsettled:
        if cell_symbol(symbol) is None:
            place = table.place(table.where(symbol))
            raise InputError(f"{symbol[:40]!r} at {place} could be open or a wall: replace it")


def _guess_ends(strangers: dict[str, int], found: set[int]) -> dict[str, str]:
    rare = [symbol for symbol, count in strangers.items() if count <= 4]
    numbers = sorted((s for s in rare if is_number(s) and s not in "01"), key=float)
    guesses: dict[str, str] = {}
    starts = [s for s in STARTS if s in rare] + numbers[:-1]
    if START not in found and starts:
        guesses[starts[0]] = "start"
    goals = [s for s in GOALS if s in rare] + numbers[::-1]
    if GOAL not in found and goals:
        guesses[goals[0]] = "goal"
    return guesses
