"""Expected SARSA: SARSA without the noise of drawing the next action."""

from rlcore.agents.tabular.exploration import expected
from rlcore.agents.tabular.td_control import td_control
from rlcore.arrays import Floats
from rlcore.kernels import inline


@inline
def next_value(q_next: Floats, next_action: int, epsilon: float) -> float:
    """Bootstrap from every action, weighted by the chance of taking it."""
    return expected(q_next, epsilon)


ALGORITHM = td_control(
    "expected_sarsa",
    next_value,
    name="Expected SARSA",
    summary="Like SARSA, but averages over what it might do next, so it learns more steadily.",
    rule="Q(s, a) ← Q(s, a) + α [r + γ Σ π(a′ | s′) Q(s′, a′) − Q(s, a)]",
    source="van Seijen et al. (2009); Sutton & Barto, section 6.6",
)
