"""Trust region policy optimisation."""

from functools import partial
from typing import Any

from rlcore.agents.algorithm import Chart
from rlcore.agents.deep.about import defaults
from rlcore.agents.deep.about.family import (
    ADVANTAGE,
    CRITIC_LOSS,
    ENTROPY,
    KL,
    RATIO,
    learner,
    policy_method,
)
from rlcore.agents.deep.about.params import EpochParams, amount, count
from rlcore.agents.journal import Working
from rlcore.agents.settings import Outline


class TRPOParams(EpochParams):
    max_kl: float = amount(
        "Trust region",
        "The mean KL divergence that one update may cause, at first.",
        "δ",
        1e-6,
        10,
        default=0.02,
        primary=True,
    )
    cg_steps: int = count("Solver's steps", "Rounds of conjugate gradient.", 100, default=10)
    damping: float = amount(
        "Damping",
        "Added to the curvature, so that weights with little effect so far do not leap.",
        None,
        1e-6,
        100,
        default=0.1,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.trpo(world)


_OBJECTIVE = Working("objective", "Objective, after the step", "L", "ratio * advantage")

ALGORITHM = policy_method(
    id="trpo",
    name="TRPO",
    summary="Takes the best step that changes the policy by no more than a set amount.",
    rule="maximise mean(ρ A) subject to KL(π_old ‖ π) ≤ δ",
    source="Schulman et al. (2015)",
    params=TRPOParams,
    build=partial(learner, "trpo.TRPO"),
    default_steps=defaults.TRPO.steps,
    work=defaults.rollout_work,
    working=lambda params: [*ADVANTAGE, *RATIO, _OBJECTIVE],
    charts={
        "entropy": ENTROPY,
        "kl": KL,
        "step_taken": Chart(
            "Line search", "The share of the full step that it took", ("step_taken",)
        ),
        "loss": CRITIC_LOSS,
    },
)
