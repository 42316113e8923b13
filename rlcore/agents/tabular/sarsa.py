"""SARSA: on-policy TD control. It learns the values of what it really does, exploring included.

Q(s, a) ← Q(s, a) + α [r + γ Q(s′, a′) − Q(s, a)]
"""

from rlcore.agents.tabular import defaults
from rlcore.agents.tabular.families import control
from rlcore.agents.tabular.learner import TabularLearner
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step, bootstrap, nudge
from rlcore.agents.tabular.params import OnPolicyParams
from rlcore.kernels import inline


@inline
def update(mind: Mind, step: Step) -> None:
    """Bootstrap from the action that will be taken next."""
    future = mind.table[step.next_state, step.next_column]
    nudge(mind, step, step.state, step.column, bootstrap(mind, step, future, step.next_column))


class Sarsa(TabularLearner):
    loop = compile_loop("sarsa", update, chooses_first=True)


ALGORITHM = control(
    id="sarsa",
    name="SARSA",
    summary="Learns the value of what it really does, so it allows for its own random moves.",
    rule="Q(s, a) ← Q(s, a) + α [r + γ Q(s′, a′) − Q(s, a)]",
    source="Rummery & Niranjan (1994); Sutton & Barto, section 6.4",
    params=OnPolicyParams,
    build=Sarsa,
    default_steps=defaults.on_policy_steps,
)
