"""SARSA: on-policy TD control. It learns the values of what it really does, exploring included."""

from rlcore.agents.tabular.td_control import td_control
from rlcore.arrays import Floats
from rlcore.kernels import inline


@inline
def next_value(q_next: Floats, next_action: int, epsilon: float) -> float:
    """Bootstrap from the action that will be taken next."""
    return float(q_next[next_action])


ALGORITHM = td_control(
    "sarsa",
    next_value,
    chooses_first=True,
    name="SARSA",
    summary="Learns the value of what it really does, so it allows for its own random moves.",
    rule="Q(s, a) ← Q(s, a) + α [r + γ Q(s′, a′) − Q(s, a)]",
    source="Rummery & Niranjan (1994); Sutton & Barto, section 6.4",
)
