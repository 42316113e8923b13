"""Monte Carlo control: act by the table, and correct it with whole returns.

    Q(s, a) ← Q(s, a) + α [G − Q(s, a)],    G = r₁ + γ r₂ + γ² r₃ + … to the episode's end

The update is in `monte_carlo.py`, which prediction shares.
"""

from typing import Any, Literal

from rlcore.agents.schedules import OptionalRate
from rlcore.agents.settings import Outline, setting
from rlcore.agents.tabular import defaults, monte_carlo
from rlcore.agents.tabular.families import control
from rlcore.agents.tabular.params import OnPolicyParams

LONG_EPISODE = 100  # steps for each open cell: five times the usual limit


class MCControlParams(OnPolicyParams):
    alpha: OptionalRate = monte_carlo.mean_or_alpha_setting()  # type: ignore[assignment]
    visit: Literal["first", "every"] = monte_carlo.visit_setting(default="first")
    recency: float = setting(
        "number",
        "Recency",
        "Above 1, the mean favours later returns, which came from a better policy: the Nth has "
        "the step size m / (m + N − 1).",
        default=6.0,
        symbol="m",
        within=(1, 1000),
        log=True,
        primary=True,
        only_with={"alpha": [None]},
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.monte_carlo(world)

    def check(self, world: Outline) -> None:
        monte_carlo.check_length(world)


def advice(world: Outline) -> str:
    if world.max_steps > max(200, LONG_EPISODE * world.open_cells):
        return (
            "It learns only when an episode ends, and one that goes in circles lasts "
            f"{world.max_steps:,} steps here. Lower the world's max_steps to "
            f"{max(200, 4 * world.open_cells):,}, and raise the recency to 20."
        )
    return (
        "One fall or one long detour counts against every move before it, so close calls are lost "
        "in the noise of whole returns. SARSA(λ) looks less far ahead, and can tell them apart."
    )


ALGORITHM = control(
    id="mc_control",
    name="Monte Carlo control",
    summary="Plays each episode to the end, then learns from what really followed each action.",
    rule="Q(s, a) ← Q(s, a) + α [G − Q(s, a)], where G is the return that followed",
    source="Sutton & Barto, sections 5.3 and 5.4",
    symbols=monte_carlo.SYMBOLS,
    advice=advice,
    params=MCControlParams,
    build=monte_carlo.MonteCarlo,
    default_steps=defaults.monte_carlo_steps,
)
