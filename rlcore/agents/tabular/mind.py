"""What a tabular learner keeps, what it experiences, and the update that every method makes.

Prediction keeps V(s) as a table with one column, so one rule can serve both V and Q.
"""

from typing import Any, NamedTuple

from rlcore.agents.journal import REAL, Journal, Target, note, value_of
from rlcore.agents.schedules import Curve
from rlcore.agents.tabular.exploration import Explorer
from rlcore.arrays import Floats
from rlcore.kernels import inline


class Mind(NamedTuple):
    table: Floats  # [observations, A] Q, or [observations, 1] V
    gamma: float
    alpha: Curve
    epsilon: Curve
    starts_anywhere: bool
    explorer: Explorer
    journal: Journal
    own: Any  # whatever else the method keeps, as a NamedTuple


class Step(NamedTuple):
    """One move as the learner experienced it, and the settings in force."""

    state: int
    action: int
    column: int  # the action; 0 in a table of V
    reward: float
    bonus: float
    next_state: int
    next_column: int  # for a method that chooses before it updates
    terminated: bool
    truncated: bool  # an episode that is only cut short still has a future
    number: int  # of steps before this one
    alpha: float
    epsilon: float
    is_noted: bool  # whether its updates go in the journal


@inline
def bootstrap(mind: Mind, step: Step, future: float, column: int) -> Target:
    """r + γ future, where `future` was read from this column of the next state."""
    discount = 0.0 if step.terminated else mind.gamma
    return Target(step.reward, step.bonus, discount, future, step.next_state, column, 1)


@inline
def nudge(
    mind: Mind, step: Step, state: int, column: int, target: Target, kind: int = REAL
) -> None:
    """estimate ← estimate + α (target − estimate)"""
    old = mind.table[state, column]
    mind.table[state, column] = new = old + step.alpha * (value_of(target) - old)
    note(mind.journal, step.is_noted, kind, state, column, old, new, step.alpha, target, 1.0, old)
