"""Monte Carlo prediction, on-policy or by importance sampling.

    V(s) ← V(s) + α [G − V(s)],    G = r₁ + γ r₂ + γ² r₃ + … to the episode's end

The update, and the weights of importance sampling, are in `monte_carlo.py`, which control shares.
"""

from typing import Any, Literal

from rlcore.agents.schedules import OptionalRate
from rlcore.agents.settings import Outline, setting
from rlcore.agents.tabular import monte_carlo
from rlcore.agents.tabular.families import prediction
from rlcore.agents.tabular.params import POLICIES, PredictionParams
from rlcore.validation import InputError


class MCPredictionParams(PredictionParams):
    alpha: OptionalRate = monte_carlo.mean_or_alpha_setting(default=None)  # type: ignore[assignment]
    visit: Literal["first", "every"] = monte_carlo.visit_setting(default="first")
    behavior_policy: Any = setting(
        "choice",
        "Behaviour",
        "Another policy to act by. It must sometimes do all that the evaluated one does.",
        default=None,
        symbol="b",
        choices=POLICIES,
        blank="The same policy",
        live=False,
    )
    sampling: Literal["weighted", "ordinary"] = setting(
        "choice",
        "Importance sampling",
        "Ordinary is unbiased but can swing wildly; weighted is steady.",
        default="weighted",
        choices=["weighted", "ordinary"],
        live=False,
        only_with={"behavior_policy": POLICIES},
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return {}

    def check(self, world: Outline) -> None:
        monte_carlo.check_length(world)
        if (
            self.behavior_policy is not None
            and self.sampling == "weighted"
            and self.alpha is not None
        ):
            message = "weighted sampling sets its own step size; leave alpha out, or use ordinary"
            raise InputError(message, ("params", "alpha"))


ALGORITHM = prediction(
    id="mc_prediction",
    name="Monte Carlo prediction",
    summary="Follows a fixed policy to the end, and averages what really followed each cell.",
    rule="V(s) ← V(s) + α [G − V(s)], where G is the return that followed s",
    source="Sutton & Barto, sections 5.1 and 5.5",
    symbols=monte_carlo.SYMBOLS,
    params=MCPredictionParams,
    build=monte_carlo.MonteCarlo,
)
