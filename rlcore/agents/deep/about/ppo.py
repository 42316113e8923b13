"""Proximal policy optimisation."""

from typing import Any

from rlcore.agents.algorithm import Chart, Learner, Task
from rlcore.agents.deep.about import curiosity, defaults, memory
from rlcore.agents.deep.about.family import (
    ADVANTAGE,
    CRITIC_LOSS,
    ENTROPY,
    KL,
    RATIO,
    learner,
    policy_method,
)
from rlcore.agents.deep.about.params import amount
from rlcore.agents.journal import Working
from rlcore.agents.settings import Outline


class PPOParams(curiosity.CuriousParams, memory.MemoryParams):
    clip: float = amount(
        "Clip",
        "Once an action's chance has changed by this share, its move stops pulling.",
        "ε",
        1e-3,
        100,
        default=0.2,
        primary=True,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.ppo(world)


_OBJECTIVE = [
    Working("limit", "Clip", "ε", is_shown=False),
    Working(
        "objective",
        "Objective",
        "L",
        "min ( ratio * advantage , clip ( ratio , 1 - limit , 1 + limit ) * advantage )",
    ),
]


def build(params: PPOParams, task: Task) -> Learner:
    name = "recurrent_ppo.RecurrentPPO" if params.memory == "gru" else "ppo.PPO"
    return learner(name, params, task)


def working(params: PPOParams) -> list[Working]:
    lines = memory.with_memory([*ADVANTAGE, *RATIO, *_OBJECTIVE], params)
    return curiosity.with_bonus(lines, params)


ALGORITHM = policy_method(
    id="ppo",
    name="PPO",
    summary="Reuses each rollout several times, but stops pushing an action once it has moved.",
    rule="maximise min(ρ A, clip(ρ, 1 − ε, 1 + ε) A), where ρ = π(a | s) / π_old(a | s)",
    source="Schulman et al. (2017)",
    params=PPOParams,
    build=build,
    default_steps=defaults.PPO.steps,
    work=memory.work,
    working=working,
    layers=curiosity.LAYERS,
    metrics=curiosity.METRICS,
    charts={
        **curiosity.CHARTS,
        "entropy": ENTROPY,
        "kl": KL,
        "clipped": Chart("Clipped share", "Of moves whose ratio ends past the clip", ("clipped",)),
        "loss": CRITIC_LOSS,
    },
)
