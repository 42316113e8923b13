"""TD(λ) prediction. With λ = 0 it is TD(0).

    δ = r + γ V(s′) − V(s)
    e(s) ← e(s) + 1, or just 1 if traces are replacing
    V ← V + α δ e, then e ← γ λ e, for every cell

The update is in `traces.py`, which SARSA(λ) shares.
"""

from typing import Literal

from rlcore.agents.tabular.families import prediction, trace_work
from rlcore.agents.tabular.params import PredictionParams
from rlcore.agents.tabular.traces import LAYERS, Traced, lam_setting, trace_setting


class TDLambdaParams(PredictionParams):
    lam: float = lam_setting(default=0.8)
    trace: Literal["accumulating", "replacing"] = trace_setting(default="accumulating")


ALGORITHM = prediction(
    id="td_lambda",
    name="TD(λ)",
    summary="Follows a fixed policy, and passes each surprise back along a fading trail.",
    rule="δ = r + γ V(s′) − V(s)\nV ← V + α δ e, then e ← γ λ e, for every cell",
    source="Sutton (1988); Sutton & Barto, section 12.2",
    layers=LAYERS,
    params=TDLambdaParams,
    build=Traced,
    work=trace_work,
)
