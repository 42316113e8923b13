"""Q-learning: off-policy TD control. It learns the greedy policy's values while it explores."""

from rlcore.agents.tabular.td_control import td_control
from rlcore.arrays import Floats
from rlcore.kernels import inline
from rlcore.mdp.tables import best


@inline
def next_value(q_next: Floats, next_action: int, epsilon: float) -> float:
    """Bootstrap from the best action, whichever one is taken next."""
    return best(q_next)


ALGORITHM = td_control(
    "q_learning",
    next_value,
    name="Q-learning",
    summary="Learns the value of acting greedily, whatever it does while exploring.",
    rule="Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)]",
    source="Watkins (1989); Sutton & Barto, section 6.5",
)
