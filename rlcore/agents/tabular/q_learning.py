"""Q-learning: off-policy TD control. It learns the greedy policy's values while it explores.

Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)]
"""

from rlcore.agents.journal import ANY
from rlcore.agents.tabular.families import control
from rlcore.agents.tabular.learner import TabularLearner
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step, bootstrap, nudge
from rlcore.agents.tabular.params import ControlParams
from rlcore.kernels import inline
from rlcore.mdp.tables import best


@inline
def update(mind: Mind, step: Step) -> None:
    """Bootstrap from the best action, whichever one is taken next."""
    future = best(mind.table[step.next_state])
    nudge(mind, step, step.state, step.column, bootstrap(mind, step, future, ANY))


class QLearning(TabularLearner):
    loop = compile_loop("q_learning", update)


ALGORITHM = control(
    id="q_learning",
    name="Q-learning",
    summary="Learns the value of acting greedily, whatever it does while exploring.",
    rule="Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)]",
    source="Watkins (1989); Sutton & Barto, section 6.5",
    symbols={"future": "max Q(s′, ·)"},
    params=ControlParams,
    build=QLearning,
)
