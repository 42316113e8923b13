"""What the stream sends: frames and curves, each encoded once for all who view it alike."""

import asyncio
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from gridlab.encoding import to_json, to_packet
from gridlab.live import eras
from gridlab.live.arrows import arrow_lengths, preferred_arrows
from gridlab.live.carry import Carry, Made
from gridlab.live.pace import TICK_SECONDS
from gridlab.live.run import LiveRun
from rlcore.arrays import Floats
from rlcore.exact.solution import Solution
from rlcore.mdp.keys import by_keys, layer_of
from rlcore.mdp.model import MDP
from rlcore.runs.snapshot import Snapshot
from rlcore.worlds.moves import Cell

MAX_PATH = 20_000  # cells of the greedy path that a frame carries
# Up to these sizes, encoding takes less of the event loop's time than a hand-off to a thread.
QUICK_STATES, QUICK_BUCKETS, QUICK_EVENTS = 400, 200, 20
EXPLAINED_SPEED = 60  # steps a second; nobody could read faster


@dataclass(frozen=True)
class View:
    """What a viewer wants in a binary frame."""

    tables: tuple[str, ...]
    cell: Cell | None = None
    held: int | None = None  # the layer of keys; by default, the agent's

    @property
    def wants_truth(self) -> bool:
        return self.cell is not None or "true_values" in self.tables


@dataclass
class _Encoded:
    """What has been encoded of a run, as of one version."""

    version: int = -1
    messages: dict[Hashable, bytes | asyncio.Task[bytes]] = field(default_factory=dict)
    carry: Carry = field(default_factory=Carry)


class Encoder:
    def __init__(self) -> None:
        self.viewers = 0  # of all runs
        self._shared: WeakKeyDictionary[LiveRun, _Encoded] = WeakKeyDictionary()

    async def frame(self, run: LiveRun, view: View | None) -> bytes:
        """The newest frame: JSON, or with a view a packet."""
        snapshot, encoded = run.snapshot, self._of(run)
        assert snapshot is not None
        if isinstance(ready := encoded.messages.get(view), bytes):
            return ready
        state = {"type": "frame", **status(run), "speed": run.speed, "grade": run.grade}
        state["last_step"] = run.last_step
        is_playing = run.status in ("queued", "running")
        # In a crowd, frames that skip steps explain none, and the page's arrows lag a little.
        is_crowded = run.status == "running" and run.tick > TICK_SECONDS
        explained_speed = 1 / run.tick if is_crowded else EXPLAINED_SPEED
        is_fast = is_playing and (run.speed is None or run.speed > explained_speed)
        n_states, graded_truth = snapshot.mdp.n_states, run.grader.true_values
        # Until the end, a policy's true values come with its grade, within the same time budget.
        may_lag = snapshot.algorithm.estimates is not None and not run.ended
        is_fresh = not may_lag and (view is None or view.wants_truth)

        def encode() -> bytes:
            made = encoded.carry.of_policy(snapshot, is_crowded and is_fast and view is not None)
            moves = encoded.carry.moves(snapshot)
            explanation = None if is_fast else snapshot.explanation
            truth = snapshot.true_values if is_fresh else graded_truth
            return _frame(
                snapshot, state | {"explanation": explanation, "moves": moves}, truth, view, made
            )

        must_solve = is_fresh and snapshot.algorithm.estimates is not None
        return await self._once(run, view, encode, n_states <= QUICK_STATES and not must_solve)

    async def curve(self, run: LiveRun) -> bytes:
        curves, marks, spec, last_step = run.curves, list(run.marks), run.spec, run.last_step

        def encode() -> bytes:
            rows = {"curve": curves.episode_rows(), "sweeps": curves.sweep_rows()}
            rows["updates"] = curves.update_rows()
            return to_json(
                {"type": "curve", **rows, "grades": marks, "moments": spec.moments(last_step)}
            )

        buckets = curves.sweeps if curves.episodes is None else curves.episodes
        is_quick = buckets is None or len(buckets) <= QUICK_BUCKETS
        return await self._once(run, "curve", encode, is_quick and len(spec.events) <= QUICK_EVENTS)

    def forget(self, run: LiveRun) -> None:
        self._shared.pop(run, None)

    def _of(self, run: LiveRun) -> _Encoded:
        if (encoded := self._shared.get(run)) is None:
            encoded = self._shared[run] = _Encoded()
        if encoded.version != run.changed.version or len(encoded.messages) > 8:
            encoded.version, encoded.messages = run.changed.version, {}
        return encoded

    async def _once(
        self, run: LiveRun, key: Hashable, encode: Callable[[], bytes], is_quick: bool
    ) -> bytes:
        messages = self._of(run).messages
        if (message := messages.get(key)) is None:
            message = encode() if is_quick else asyncio.create_task(asyncio.to_thread(encode))
            messages[key] = message
        return message if isinstance(message, bytes) else await asyncio.shield(message)


def status(run: LiveRun) -> dict[str, Any]:
    return {"status": run.status, "error": run.error, "loading": run.loading, "place": run.place}


def _frame(
    snapshot: Snapshot, state: dict[str, Any], truth: Floats | None, view: View | None, made: Made
) -> bytes:
    standing, route = snapshot.capture.state, made(_route)
    header = state | snapshot.counters()
    header["agent"] = None if standing is None else snapshot.mdp.cell(standing)
    header["agent_held"] = agent_held = snapshot.mdp.held(standing or 0)
    header["era"] = eras.name_of(snapshot.spec, snapshot.capture.era)
    header |= route
    if view is None:
        every = snapshot.tables() | {"true_values": truth}
        return to_json(header | every | {"by_keys": by_keys(snapshot.mdp.key_colors, every)})
    held = _existing(snapshot.mdp, agent_held if view.held is None else view.held)
    header |= {"held": held, "cell": view.cell and _inspect(snapshot, truth, view.cell, held)}
    tables = {
        name: truth if name == "true_values" else _table(snapshot, name, made)
        for name in view.tables
    }
    present = {name: table for name, table in tables.items() if table is not None}
    return to_packet(header, layer_of(present, held))


def _existing(mdp: MDP, held: int) -> int:
    """A viewer may still be asking for the keys of the world that it showed before."""
    return held % (1 << len(mdp.key_colors))


def _table(snapshot: Snapshot, name: str, made: Made) -> NDArray[Any] | None:
    match name:
        case "values" | "q" | "error":
            return getattr(snapshot, name)  # type: ignore[no-any-return]
        case "visits":
            return None if snapshot.capture.tried is None else snapshot.visits
        case "arrows":
            return made(preferred_arrows)
        case "chances":
            return arrow_lengths(
                snapshot.mdp, snapshot.capture.tables.behavior, snapshot.mdp.acts[:, None]
            )
        case "wrong":
            return made(_wrong)
    return snapshot.layers.get(name)


def _route(snapshot: Snapshot) -> dict[str, Any]:
    return {"path": snapshot.route.cells[:MAX_PATH], "path_arrives": snapshot.route.arrives}


def _wrong(snapshot: Snapshot) -> NDArray[np.uint8]:
    return snapshot.mdp.shaped(snapshot.judge.wrong(snapshot.preferred).view(np.uint8))


def _inspect(
    snapshot: Snapshot, truth: Floats | None, cell: Cell, held: int
) -> dict[str, Any] | None:
    capture, judge = snapshot.capture, snapshot.judge
    state, tables = snapshot.mdp.state(cell, held), capture.tables
    if state is None or not snapshot.mdp.stands[state]:
        return None
    return {
        "cell": cell,
        "value": tables.values[state],
        "q": None if tables.q is None else tables.q[state],
        "policy": tables.policy[state],
        "tried": None if capture.tried is None else capture.tried[state],
        "policy_value": None if truth is None else layer_of(truth, held)[cell],
        "true_value": judge.truth.state_values[state],
        "true_q": judge.truth.state_q[state],
        "optimal": judge.solution.optimum.actions[state],
        "layers": {name: table[state] for name, table in tables.layers.items()},
        "behavior": tables.behavior[state],
        "backup": snapshot.backup(cell, held),
        "distribution": snapshot.distribution(cell, held),
    }


def solution_packet(solution: Solution, names: Collection[str], held: int) -> bytes:
    mdp, held = solution.mdp, _existing(solution.mdp, held)
    tables = {name: getattr(solution, name) for name in ("values", "q") if name in names}
    if "arrows" in names:
        tables["arrows"] = arrow_lengths(mdp, solution.state_policy, mdp.acts[:, None])
    if "signs" in names and solution.signs is not None:
        tables["signs"] = layer_of(solution.signs, held).view(np.uint8)  # −1 becomes 255
    header = {"type": "solution", "held": held, **solution.summary()}
    return to_packet(header, layer_of(tables, held))
