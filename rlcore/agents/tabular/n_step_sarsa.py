"""n-step SARSA. With n = 1 it is SARSA; as n grows it becomes Monte Carlo.

    Q(s, a) ← Q(s, a) + α [r₁ + γ r₂ + … + γⁿ⁻¹ rₙ + γⁿ Q(sₙ, aₙ) − Q(s, a)]

The update is in `n_step.py`, which TD prediction shares.
"""

from rlcore.agents.tabular import defaults
from rlcore.agents.tabular.families import control, n_step_work
from rlcore.agents.tabular.n_step import NStep, n_setting
from rlcore.agents.tabular.params import MultiStepParams


class NStepSarsaParams(MultiStepParams):
    n: int = n_setting(default=3)


ALGORITHM = control(
    id="n_step_sarsa",
    name="n-step SARSA",
    summary="Waits for n real rewards before each update, so that news travels n cells at a time.",
    rule="Q(s, a) ← Q(s, a) + α [Σ γᵏ r + γⁿ Q(s′, a′) − Q(s, a)], with s′ reached n steps on",
    source="Sutton & Barto, section 7.2",
    params=NStepSarsaParams,
    build=NStep,
    work=n_step_work,
    default_steps=defaults.on_policy_steps,
)
