"""Temporal-difference prediction. With n = 1 it is TD(0).

    V(s) ← V(s) + α [r₁ + γ r₂ + … + γⁿ⁻¹ rₙ + γⁿ V(sₙ) − V(s)]

The update is in `n_step.py`, which n-step SARSA shares.
"""

from rlcore.agents.tabular.families import n_step_work, prediction
from rlcore.agents.tabular.n_step import NStep, n_setting
from rlcore.agents.tabular.params import PredictionParams


class TDPredictionParams(PredictionParams):
    n: int = n_setting(default=1)


ALGORITHM = prediction(
    id="td_prediction",
    name="TD prediction",
    summary="Follows a fixed policy, and corrects each cell's value by that of a later cell.",
    rule="V(s) ← V(s) + α [Σ γᵏ r + γⁿ V(s′) − V(s)], with s′ reached n steps on",
    source="Sutton (1988); Sutton & Barto, sections 6.1 and 7.1",
    params=TDPredictionParams,
    build=NStep,
    work=n_step_work,
)
