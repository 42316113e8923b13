"""What a learned model expects of its plan, beside what the world would really do.

The truth is exact: the agent's chances of being in each state are carried through the plan's
actions, whatever slips. Like the model's numbers, each is a mean over episodes that got that far.
"""

from dataclasses import dataclass

import numpy as np

from rlcore.agents.journal import Plan
from rlcore.arrays import Floats, Ints
from rlcore.mdp.model import MDP, N_ENDS
from rlcore.worlds.moves import Cell, Move


@dataclass(frozen=True)
class Forecast:
    predicted: float
    real: float | None  # None if the episode is surely over by then, or the value is not finite


@dataclass(frozen=True)
class ImaginedMove:
    action: Move
    cell: Cell  # where the plan has really led by now, if nothing slips
    on_course: float  # the chance that the agent is there
    reward: Forecast
    end: Forecast  # the chance that this move ends the episode
    value: Forecast  # after the move; 0 past an end


@dataclass(frozen=True)
class Imagined:
    """The most visited line of a search. Real values are the best possible, with full sight."""

    cell: Cell  # where it searched
    held: int
    value: Forecast  # there
    moves: list[ImaginedMove]


def beside_truth(plan: Plan, mdp: MDP, values: Floats, origin: int) -> Imagined:
    """`values` [S] are the optimal ones, and `origin` is the state that the plan sets out from."""
    n_states, out, moves = mdp.n_states, mdp.outcomes, []
    worth = np.append(values[:n_states], np.zeros(N_ENDS))
    # The chance of being in each state with the episode going on; and the state if nothing slips.
    chances, meant = np.bincount([origin], minlength=n_states).astype(np.float64), origin
    on_course = 1.0
    for index, action in enumerate(plan.actions.tolist()):
        outcomes, masses = _outcomes(mdp, chances, action)
        after = out.next_state[outcomes]
        ends = after >= n_states
        if mdp.acts[meant]:  # or the course has ended, and only episodes that slipped go on
            meant = int(mdp.intended[meant, action])
            on_course = float(masses[np.where(ends, out.landed[outcomes], after) == meant].sum())
        end = float(plan.ends[index])
        value = (1 - end) * float(plan.values[index + 1])
        move = ImaginedMove(
            action=mdp.world.moves[action],
            cell=mdp.cell(meant),
            on_course=on_course,
            reward=Forecast(float(plan.rewards[index]), _mean(out.reward[outcomes], masses)),
            end=Forecast(end, _mean(ends.astype(np.float64), masses)),
            value=Forecast(value, _mean(worth[after], masses)),
        )
        moves.append(move)
        chances = np.bincount(after[~ends], masses[~ends], n_states).astype(np.float64)
    here = Forecast(float(plan.values[0]), _mean(worth[[origin]], np.ones(1)))
    return Imagined(mdp.cell(origin), mdp.held(origin), here, moves)


def _outcomes(mdp: MDP, chances: Floats, action: int) -> tuple[Ints, Floats]:
    """Every outcome of an action from the states that have a chance, and the chance of each."""
    states, first = np.flatnonzero(chances), mdp.outcomes.first
    pairs = states * mdp.n_actions + action
    starts = first[pairs].astype(np.int64)
    counts = first[pairs + 1].astype(np.int64) - starts
    outcomes = np.repeat(starts - counts.cumsum() + counts, counts) + np.arange(counts.sum())
    return outcomes, np.repeat(chances[states], counts) * mdp.outcomes.probability[outcomes]


def _mean(amounts: Floats, masses: Floats) -> float | None:
    if not masses.any() or not np.isfinite(amounts).all():
        return None
    return float(np.average(amounts, weights=masses))
