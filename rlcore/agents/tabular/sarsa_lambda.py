"""SARSA(λ). With λ = 0 it is SARSA.

    δ = r + γ Q(s′, a′) − Q(s, a)
    e(s, a) ← e(s, a) + 1, or just 1 if traces are replacing
    Q ← Q + α δ e, then e ← γ λ e, for every entry

The update is in `traces.py`, which TD(λ) shares.
"""

from typing import Literal

from rlcore.agents.tabular import defaults
from rlcore.agents.tabular.families import control, trace_work
from rlcore.agents.tabular.params import MultiStepParams
from rlcore.agents.tabular.traces import LAYERS, Traced, lam_setting, trace_setting


class SarsaLambdaParams(MultiStepParams):
    lam: float = lam_setting(default=0.6)
    trace: Literal["accumulating", "replacing"] = trace_setting(default="replacing")


ALGORITHM = control(
    id="sarsa_lambda",
    name="SARSA(λ)",
    summary="Leaves a fading trail, and passes each surprise back along all of it at once.",
    rule="δ = r + γ Q(s′, a′) − Q(s, a)\nQ ← Q + α δ e, then e ← γ λ e, for every entry",
    source="Rummery & Niranjan (1994); Sutton & Barto, section 12.7",
    layers=LAYERS,
    params=SarsaLambdaParams,
    build=Traced,
    work=trace_work,
    default_steps=defaults.on_policy_steps,
)
