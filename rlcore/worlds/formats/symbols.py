"""What each symbol of a table means: by the file's legend, by custom, or else by a guess."""

from rlcore.validation import InputError
from rlcore.worlds.formats import walls
from rlcore.worlds.formats.details import find_details, reward_kinds, signed_rewards
from rlcore.worlds.formats.kinds import (
    KINDS,
    PAIRS,
    PLAIN,
    choose_kind,
    customary_kinds,
    legend_kinds,
)
from rlcore.worlds.formats.maze import FLOOR, GOAL, START, WALL, Maze
from rlcore.worlds.formats.notes import SYMBOL_CHOICE, Notes
from rlcore.worlds.formats.table import Table
from rlcore.worlds.formats.vocabulary import FABRIC, GOALS, STARTS, cell_symbol, is_number

MAX_STRANGERS = 8
IN_BOXES = dict.fromkeys(" .*+·<>^v←↑→↓", FLOOR) | {"W": WALL}  # a way may be drawn in


def interpret(table: Table, notes: Notes) -> Maze:
    """A maze whose walls are cells."""
    symbols = _Symbols(table, notes)
    is_matrix = walls.is_matrix(symbols.counts)
    if is_matrix and symbols.rewards:
        table.require_full("a matrix")
    if is_matrix and not symbols.rewards:
        meanings = walls.of_digits(table, symbols.said, notes)
    else:
        meanings = walls.of_characters(table, symbols.said, symbols.customary, notes)
    return symbols.maze("matrix" if is_matrix else "ascii", meanings)


def interpret_boxes(table: Table, notes: Notes) -> Maze:
    """The cells of a maze with thin walls, where few cells or none are walls themselves."""
    return _Symbols(table, notes).maze("drawing", IN_BOXES)


class _Symbols:
    """What is known of a table's symbols before its walls and floor are told apart."""

    def __init__(self, table: Table, notes: Notes) -> None:
        self.table, self.notes, self.counts = table, notes, table.counts()
        legend = legend_kinds(self.counts, notes)
        self.rewards = signed_rewards(table, legend)
        self.said = reward_kinds(self.rewards, self.counts) | legend
        self.customary = customary_kinds(self.counts, self.said, notes)

    def maze(self, format: str, fabric: dict[str, int]) -> Maze:
        meanings = {s: kind for s, kind in (PLAIN | fabric).items() if s in self.counts}
        for symbol, kind in self.said.items():
            chosen = "wall" in self.notes.choices and kind in ("wall", "floor") and symbol in fabric
            if meanings.get(symbol) != KINDS[kind] and not chosen:
                meanings[symbol] = choose_kind(symbol, kind, self.notes)
        meanings |= self._pair(meanings)
        meanings |= self._strangers(meanings)
        details = find_details(self.table, meanings, self.rewards, self.notes)
        return Maze(format, self.table.cells(meanings), details=details)

    def _pair(self, meanings: dict[str, int]) -> dict[str, int]:
        if GOAL in meanings.values():
            return {}
        for start, goal in PAIRS:
            unclaimed = goal not in meanings and meanings.get(start, START) == START
            if unclaimed and start in self.counts and goal in self.counts:
                return {start: START, goal: GOAL}
        return {}

    def _strangers(self, meanings: dict[str, int]) -> dict[str, int]:
        """The symbols that are left, which are mostly marks."""
        left = [symbol for symbol in self.counts if symbol not in meanings]
        strangers = {s: self.counts[s] for s in left if s not in self.customary}
        _check_strangers(self.table, strangers, self.notes)
        guesses = self.customary | _guess_ends(strangers, set(meanings.values()))
        if "goal" in guesses.values() and "T" not in self.notes.legend:
            guesses.setdefault("T", "pit")
        guesses = dict.fromkeys("%XxWw|-+=1", "wall") | guesses
        return {s: choose_kind(s, guesses.get(s, "floor"), self.notes) for s in left}


def _check_strangers(table: Table, strangers: dict[str, int], notes: Notes) -> None:
    """A few unknown symbols can be guessed at, but not many, and not a word."""
    unsettled = [symbol for symbol in strangers if SYMBOL_CHOICE + symbol not in notes.choices]
    common = [symbol for symbol in unsettled if strangers[symbol] > 2 and symbol not in "+-|"]
    crowded = len(common) > 2 and sum(map(strangers.__getitem__, common)) > 0.3 * table.codes.size
    foreign = sum(strangers[s] for s in unsettled if s not in (*FABRIC, *STARTS, *GOALS))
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
