"""Advantage actor-critic."""

from functools import partial
from typing import Any

from rlcore.agents.deep.about import defaults
from rlcore.agents.deep.about.family import (
    ADVANTAGE,
    CRITIC_LOSS,
    ENTROPY,
    LOG_CHANCE,
    learner,
    policy_method,
)
from rlcore.agents.deep.about.params import AdvantageParams
from rlcore.agents.journal import Working
from rlcore.agents.settings import Outline


class A2CParams(AdvantageParams):
    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.a2c(world)


_LOSS = Working("loss", "The actor's loss", "L", "- advantage * log_chance")

ALGORITHM = policy_method(
    id="a2c",
    name="A2C",
    summary="An actor-critic that weighs each action by the rewards of several steps.",
    rule="θ ← θ + η [A ∇ log π(a | s) + β ∇ H]",
    source="Mnih et al. (2016)",
    params=A2CParams,
    build=partial(learner, "a2c.A2C"),
    default_steps=defaults.A2C.steps,
    work=defaults.rollout_work,
    working=lambda params: [*ADVANTAGE, LOG_CHANCE, _LOSS],
    charts={"entropy": ENTROPY, "loss": CRITIC_LOSS},
)
