"""Soft actor-critic."""

from typing import Any

from rlcore.agents.algorithm import Chart
from rlcore.agents.deep.about import defaults
from rlcore.agents.deep.about.family import (
    COVERAGE,
    CRITIC_LOSS,
    DISCOUNT,
    REWARD,
    learner,
    policy_method,
)
from rlcore.agents.deep.about.params import ReplayParams, amount
from rlcore.agents.journal import Working
from rlcore.agents.settings import Outline, setting
from rlcore.validation import InputError


class SACParams(ReplayParams):
    target_entropy: float = amount(
        "Target entropy",
        "The randomness that it aims for at first, as a share of the most that there can be.",
        "H̄",
        0.01,
        0.99,
        default=0.8,
        primary=True,
    )
    continuous: bool = setting(
        "boolean",
        "Continuous heading",
        "Choose a direction, which the world turns into one of the two nearest moves.",
        default=False,
        primary=True,
        live=False,
    )
    temperature: float = amount(
        "First temperature",
        "The reward that a nat of randomness is worth, until tuning changes it.",
        "α",
        1e-15,
        1e12,
        live=False,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.sac(world)

    def check(self, world: Outline) -> None:
        super().check(world)
        if self.continuous and world.can_stay:
            message = "no heading leads to the move stay; take it out of the world's moves"
            raise InputError(message, ("params", "continuous"))


_WORKING = [
    REWARD,
    DISCOUNT,
    Working("temperature", "Temperature", "α", is_shown=False),
    Working("variety", "Entropy there", "H(s′)", place="next", is_shown=False),
    Working("aim", "Target entropy", "H̄", is_shown=False),
    Working("q_1", "The first critic's estimate", "Q₁(s, a)", place="pair"),
    Working("q_2", "The second's", "Q₂(s, a)", place="pair"),
    Working("worth", "The lower target's, next", "E min Q⁻(s′, ·)", place="next"),
    Working(
        "soft", "Less lacking entropy", "V(s′)", "worth + temperature * min ( variety - aim , 0 )"
    ),
    Working("target", "Both critics' target", "y", "reward + discount * soft"),
]

ALGORITHM = policy_method(
    id="sac",
    name="Soft actor-critic",
    summary="Learns from replay a policy that earns much while staying as random as it is told to.",
    rule="Q(s, a) → r + γ [E min(Q₁⁻, Q₂⁻)(s′, ·) + α min(H(s′) − H̄, 0)]",
    source="Haarnoja et al. (2018); Christodoulou (2019)",
    params=SACParams,
    build=lambda params, task: learner(
        "sac_heading.HeadingSAC" if params.continuous else "sac.SAC", params, task
    ),
    default_steps=defaults.SAC.steps,
    work=lambda params: defaults.replay_work(params, 3 + params.continuous),
    working=lambda params: _WORKING,
    layers={"coverage": COVERAGE},
    charts={
        "entropy": Chart(
            "Entropy", "How random the policy is, beside its target", ("entropy", "target_entropy")
        ),
        "temperature": Chart(
            "Temperature", "The reward that a nat of entropy is worth", ("temperature",), log=True
        ),
        "loss": CRITIC_LOSS,
    },
    advice="Its policy settled too soon. Give it more steps, and more steps to settle.",
)
