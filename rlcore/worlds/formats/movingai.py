"""The MovingAI benchmarks: a `.map`, with its starts and goals in a `.scen`."""

import re
from pathlib import Path, PureWindowsPath

from rlcore.validation import InputError
from rlcore.worlds.formats.maze import GOAL, START, WALL, Maze, check_size
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.formats.table import Table
from rlcore.worlds.moves import in_words

HEADER = re.compile(r"\s*(type|height|width)\s+(\w{1,9})\s*", re.IGNORECASE)
# Bucket, map, its width and height, x and y of the start, x and y of the goal, length.
SCENARIO = re.compile(r"\s*\d+\s+(\S.{0,300}?)" + r"\s+(\d{1,9})" * 6 + r"\s+\d+([.,]\d+)?\s*")
OPEN, BLOCKED = ".GS", "@OTW"  # G is ground and S swamp; W, water, cannot be entered from land
TAIL = 4096  # bytes: more than a scenario's line


def read_map(lines: list[str], notes: Notes) -> Maze | None:
    top = next((n for n, line in enumerate(lines[:20], 1) if line.strip().lower() == "map"), 0)
    header = {m[1].lower(): m[2] for line in lines[:top] if (m := HEADER.fullmatch(line))}
    if not (header.get("height", "").isdecimal() and header.get("width", "").isdecimal()):
        return None
    table = _table(lines, top, int(header["height"]), int(header["width"]))
    if strange := table.counts().keys() - set(OPEN + BLOCKED):
        place = table.place(table.where(min(strange)))
        raise InputError(f"{min(strange)!r} at {place} is no terrain of a MovingAI map")
    maze = Maze("movingai", table.cells(dict.fromkeys(BLOCKED, WALL)))
    if header.get("type", "octile") == "octile":
        notes.add("moves", "Moves are in four directions; the benchmark's lengths allow diagonals.")
    if scenario := notes.choices.get("scenario", "").strip():
        _mark(maze, scenario.splitlines()[-1], notes)
    return maze


def is_scenarios(lines: list[str]) -> bool:
    return any(".map" in line and SCENARIO.fullmatch(line[:400]) for line in lines[:5])


def scenario_beside(path: Path) -> str | None:
    """The last line of the first `.scen` in a map's folder that is for this map."""
    own = [path.with_name(path.name + ".scen"), path.with_suffix(".scen")]
    for file in [*own, *sorted(path.parent.glob("*.scen"))]:
        if not (file.name.startswith(path.stem) and file.is_file()):
            continue
        with file.open("rb") as stream:
            stream.seek(max(0, file.stat().st_size - TAIL))
            line = stream.read().decode(errors="replace").strip().rpartition("\n")[2]
        match = SCENARIO.fullmatch(line)
        if match and (file in own or PureWindowsPath(match[1]).name == path.name):
            return line
    return None


def _table(lines: list[str], top: int, height: int, width: int) -> Table:
    check_size(height, width)
    rows = {n: line.strip() for n, line in enumerate(lines[top:], top + 1) if line.strip()}
    rows = dict(list(rows.items())[: height + 1])
    if len(rows) > height and not set(rows[max(rows)]) <= set(OPEN + BLOCKED):
        rows.popitem()  # a remark
    if len(rows) != height or not height:
        found = "more" if len(rows) > height else len(rows)
        raise InputError(f"the MovingAI header gives a height of {height}, but {found} rows follow")
    for number, row in rows.items():
        if len(row) != width:
            raise InputError(
                f"line {number} has {len(row)} cells, but the header's width is {width}"
            )
    return Table.of(list(rows.values()), rows)


def _mark(maze: Maze, scenario: str, notes: Notes) -> None:
    if not (match := SCENARIO.fullmatch(scenario[:400])):
        raise InputError(f"{scenario[:80]!r} is not a line of a MovingAI .scen file")
    width, height, *ends = map(int, match.groups()[1:7])
    rows, cols = maze.cells.shape
    if sorted((width, height)) != sorted((rows, cols)):
        raise InputError(f"the scenario is for a map of {height} x {width}, not {rows} x {cols}")
    for end, (col, row) in ((GOAL, ends[2:]), (START, ends[:2])):
        if row >= rows or col >= cols or maze.cells[row, col] == WALL:
            raise InputError(f"the scenario's x {col}, y {row} is not an open cell of the map")
        maze.cells[row, col] = end
    places = f"from {in_words((ends[1], ends[0]))} to {in_words((ends[3], ends[2]))}"
    notes.add("scenario", f"The start and goal are a scenario's: {places}.")
