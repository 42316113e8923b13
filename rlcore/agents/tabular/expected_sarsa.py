"""Expected SARSA: SARSA without the noise of drawing the next action.

Q(s, a) ← Q(s, a) + α [r + γ Σ π(a′ | s′) Q(s′, a′) − Q(s, a)]
"""

from rlcore.agents.journal import ANY
from rlcore.agents.tabular import defaults
from rlcore.agents.tabular.exploration import expected
from rlcore.agents.tabular.families import control
from rlcore.agents.tabular.learner import TabularLearner
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step, bootstrap, nudge
from rlcore.agents.tabular.params import OnPolicyParams
from rlcore.kernels import inline


@inline
def update(mind: Mind, step: Step) -> None:
    """Bootstrap from every action, weighted by the chance of taking it."""
    future = expected(mind.explorer, mind.table[step.next_state], step.next_state, step.epsilon)
    nudge(mind, step, step.state, step.column, bootstrap(mind, step, future, ANY))


class ExpectedSarsa(TabularLearner):
    loop = compile_loop("expected_sarsa", update)


ALGORITHM = control(
    id="expected_sarsa",
    name="Expected SARSA",
    summary="Like SARSA, but averages over what it might do next, so it learns more steadily.",
    rule="Q(s, a) ← Q(s, a) + α [r + γ Σ π(a′ | s′) Q(s′, a′) − Q(s, a)]",
    source="van Seijen et al. (2009); Sutton & Barto, section 6.6",
    symbols={"future": "Σ π(a′ | s′) Q(s′, a′)"},
    params=OnPolicyParams,
    build=ExpectedSarsa,
    default_steps=defaults.on_policy_steps,
)
