"""The parts of a frame that the next one mostly repeats, and so need not work out again."""

import time
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import orjson

from rlcore.mdp.model import MDP
from rlcore.mdp.trail import move_on_cells
from rlcore.runs.snapshot import Snapshot

LAG_SECONDS = 0.25
KNOWN_MOVES = 1024  # kinds of move whose JSON is kept, for each world

type Kinds = dict[tuple[Any, ...], bytes]

_kinds: WeakKeyDictionary[MDP, Kinds] = WeakKeyDictionary()  # a class mostly shares its world


class Made:
    """Things that depend on a snapshot's policy and judge alone, each made once."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.at = snapshot, time.monotonic()
        self._things: dict[Callable[[Snapshot], Any], Any] = {}

    def __call__[Thing](self, make: Callable[[Snapshot], Thing]) -> Thing:
        if make not in self._things:
            self._things[make] = make(self.snapshot)
        thing: Thing = self._things[make]
        return thing


class Carry:
    """For one run. Threads may share it, as it replaces what it keeps whole."""

    def __init__(self) -> None:
        self._made: Made | None = None
        # The last frame's world, its trail, and the JSON of that.
        self._moves: tuple[MDP | None, bytes, list[bytes]] = None, b"", []

    def of_policy(self, snapshot: Snapshot, may_lag: bool) -> Made:
        """With `may_lag`, they can be those of a moment ago."""
        made = self._made
        if (
            made
            and may_lag
            and made.snapshot.judge is snapshot.judge
            and time.monotonic() < made.at + LAG_SECONDS
        ):
            return made
        if made is None or not _is_alike(made.snapshot, snapshot):
            made = self._made = Made(snapshot)
        return made

    def moves(self, snapshot: Snapshot) -> object:
        """The latest moves, ready for JSON. At a walking pace, all but one or two are known."""
        mdp, trail = snapshot.mdp, snapshot.capture.trail
        if trail is None or "moves" in vars(snapshot):  # a stored snapshot comes with its own
            return snapshot.moves
        walked, old, known = self._moves
        if (kinds := _kinds.get(mdp)) is None or len(kinds) >= KNOWN_MOVES:
            kinds = _kinds[mdp] = {}
        new, size = trail.tobytes(), trail.itemsize
        # The old trail's end is the new one's beginning, unless the run has leapt or gone back.
        at = old.find(new[:size]) if walked is mdp and new else -1
        known = known[at // size :] if at % size == 0 and new.startswith(old[at:]) else []
        fresh = trail[len(known) :].tolist()
        known = known + [_move_json(mdp, row, kinds) for row in fresh]
        self._moves = mdp, new, known
        return orjson.Fragment(b"[%b]" % b",".join(known))


def _move_json(mdp: MDP, row: tuple[Any, ...], kinds: Kinds) -> bytes:
    """Moves of a kind differ only in their first field, the step."""
    if (rest := kinds.get(row[1:])) is None:
        rest = kinds[row[1:]] = orjson.dumps(move_on_cells(mdp, row)).partition(b",")[2]
    return b'{"step":%d,%b' % (row[0], rest)


def _is_alike(old: Snapshot, new: Snapshot) -> bool:
    if old.judge is not new.judge or old.has_memory != new.has_memory:
        return False
    return old.capture.tables.policy.tobytes() == new.capture.tables.policy.tobytes()
