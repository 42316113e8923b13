"""A learner's last whole episode, replayed: its returns, and how likely it was."""

import math
from dataclasses import dataclass

import numpy as np

from rlcore.mdp.model import MDP
from rlcore.mdp.trail import MoveRecord, on_cells
from rlcore.runs.learning import LearningRun
from rlcore.runs.timeline import Timeline

MAX_STEPS = 1000


@dataclass(frozen=True)
class EpisodeStep:
    move: MoveRecord
    discounted_return: float  # from this step on
    policy_chance: float  # π(a | s), as it was when the learner chose
    world_chance: float  # p(s′ | s, a)


@dataclass(frozen=True)
class Episode:
    """Of a longer episode, the last 1,000 steps. Chances are for the steps listed."""

    number: int
    length: int
    steps: list[EpisodeStep]
    start_chance: float  # of its first cell; 1 if that is not listed
    log10_policy_chance: float
    log10_world_chance: float  # the start included
    chance: float  # their product; 0 if it is too small for a number


def last_episode(timeline: Timeline) -> Episode | None:
    """None until an episode has ended, and for methods that play none."""
    present = timeline.present
    if not (isinstance(present, LearningRun) and present.episodes):
        return None
    span = present.last_episode()
    run = timeline.visit(span[-MAX_STEPS:][0])
    assert isinstance(run, LearningRun)
    start = _start_chance(run) if len(span) <= MAX_STEPS else 1.0
    walked = []
    while run.steps < span.stop:
        mdp = run.mdp
        run.advance(1)
        move = run.trail()[-1:]
        walked.append((on_cells(mdp, move)[0], run.latest_chance(), _chance(mdp, move[0])))
    steps, following = [], 0.0
    for record, *chances in reversed(walked):
        following = record.reward + mdp.gamma * following  # the γ at its end, as Monte Carlo uses
        steps.append(EpisodeStep(record, following, *chances))
    by_policy = sum(math.log10(step.policy_chance or math.ulp(0)) for step in steps)
    by_world = math.log10(start) + sum(math.log10(step.world_chance) for step in steps)
    totals = by_policy, by_world, 10 ** (by_policy + by_world)
    return Episode(present.episodes, len(span), steps[::-1], start, *totals)


def _start_chance(run: LearningRun) -> float:
    is_anywhere = run.era.params.get("exploring_starts") and run.episodes
    return 1 / len(run.mdp.acting if is_anywhere else run.mdp.starts)


def _chance(mdp: MDP, move: np.void) -> float:
    outcomes = mdp.outcomes
    own = slice(*outcomes.first[move["pair"] : move["pair"] + 2])
    is_alike = (outcomes.next_state[own] == move["next_state"]) & (
        outcomes.landed[own] == move["landed"]
    )
    return float(outcomes.probability[own][is_alike].sum())
