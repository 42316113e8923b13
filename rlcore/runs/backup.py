"""A planner's latest step at one cell: the whole Bellman backup, outcome by outcome."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from rlcore.agents.algorithm import Pair, PlanningAlgorithm
from rlcore.mdp.model import MDP
from rlcore.runs.lines import Entry, Line, lines_of
from rlcore.runs.records import Capture
from rlcore.worlds.moves import Cell, Move

Combine = Literal["mean", "max", "improve", "gradient"]


@dataclass(frozen=True)
class Branch:
    chance: float
    reward: float
    cell: Cell  # where the agent then stands
    held: int
    terminated: bool
    value: float  # of that cell, as the sweep read it; 0 past the end


@dataclass(frozen=True)
class ActionBackup:
    action: Move
    share: float  # of the policy; for a max, of the best actions
    value: float  # Σ chance (reward + γ value)
    branches: list[Branch]


@dataclass(frozen=True)
class Backup:
    """`mean`: the result is Σ share · value. `max`: it is the largest value.

    `improve`: the value stays as it is, and the shares are the new policy.
    `gradient`: as `mean`, but the values are exact, and `lines` work out the policy's next step.
    """

    step: int
    cell: Cell
    held: int
    combine: Combine
    gamma: float
    old: float
    result: float
    actions: list[ActionBackup]
    lines: list[Line]


def back_up(mdp: MDP, algorithm: PlanningAlgorithm, capture: Capture, state: int) -> Backup | None:
    """None where the latest step did nothing, or if the settings have changed since."""
    values, is_improving = capture.tables.values, capture.metrics.get("phase") == "improvement"
    if not (mdp.acts[state] and np.isfinite([values[state], capture.metrics["delta"]]).all()):
        return None
    combine: Combine = "improve" if is_improving else algorithm.combine
    change, in_place = capture.tables.layers["change"], capture.era.params.get("in_place")

    def as_read(other: int) -> float:
        is_fresh = combine in ("improve", "gradient") or (in_place and other < state)
        return float(values[other] if is_fresh else values[other] - change[other])

    pairs = range(state * mdp.n_actions, (state + 1) * mdp.n_actions)
    branches = [
        [
            Branch(chance, reward, mdp.cell(to), mdp.held(to), ends, 0.0 if ends else as_read(to))
            for (to, ends, reward), chance in _outcomes(mdp, pair).items()
        ]
        for pair in pairs
    ]
    q = np.array(
        [sum(b.chance * (b.reward + mdp.gamma * b.value) for b in each) for each in branches]
    )
    is_best = np.isclose(q, q.max(), rtol=1e-12, atol=0)
    shares = is_best / is_best.sum() if combine == "max" else capture.tables.behavior[state]
    columns = mdp.world.moves, shares.tolist(), q.tolist(), branches
    return Backup(
        step=capture.steps,
        cell=mdp.cell(state),
        held=mdp.held(state),
        combine=combine,
        gamma=mdp.gamma,
        old=float(values[state] - (0 if is_improving else change[state])),
        result=float(values[state]),
        actions=[ActionBackup(*action) for action in zip(*columns, strict=True)],
        lines=list(_lines(mdp, algorithm, capture, state)),
    )


def _lines(mdp: MDP, algorithm: PlanningAlgorithm, capture: Capture, state: int) -> Iterator[Line]:
    """The algorithm's own working, action by action."""
    if algorithm.working is None:
        return
    place = mdp.cell(state), mdp.held(state)
    for action, move in enumerate(mdp.world.moves):
        pair = Pair(state, action, capture.tables, capture.metrics, capture.era.params)
        worked = algorithm.working(pair)
        numbers = {working.id: float(number) for working, number in worked.items()}
        places = {"pair": Entry(*place, move), "here": Entry(*place, None)}
        yield from lines_of(list(worked), numbers, places)


def _outcomes(mdp: MDP, pair: int) -> dict[tuple[int, bool, float], float]:
    """The chance of each next state, ending and reward, however it comes about."""
    outcomes, chances = mdp.outcomes, defaultdict[tuple[int, bool, float], float](float)
    for index in range(outcomes.first[pair], outcomes.first[pair + 1]):
        ends = bool(outcomes.next_state[index] >= mdp.n_states)
        to = int((outcomes.landed if ends else outcomes.next_state)[index])
        chances[to, ends, float(outcomes.reward[index])] += float(outcomes.probability[index])
    return chances
