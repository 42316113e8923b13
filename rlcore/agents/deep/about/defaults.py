"""Budgets and settings that suit a world, from what anyone can see of it."""

import math
from typing import Any

from rlcore.agents.schedules import Schedule
from rlcore.agents.settings import Outline

UPDATE_WORK = 10_000


def replay_work(params: Any, networks: int) -> int:
    return 10 + int(networks * UPDATE_WORK // params.train_every)


def rollout_work(params: Any) -> int:
    batch = min(getattr(params, "batch_size", math.inf), params.rollout_steps)
    return 10 + int(2 * UPDATE_WORK * getattr(params, "epochs", 1) // batch)


def _round(number: float, figures: int = 2) -> float:
    return float(f"{number:.{figures}g}")


def _budget(world: Outline, steps: int) -> int:
    return steps


def dqn_steps(world):
    return _budget(world, 100_000)


def sac_steps(world):
    return _budget(world, 100_000)


def reinforce_steps(world):
    return _budget(world, 3_000_000)


def actor_critic_steps(world):
    return _budget(world, 400_000)


def a2c_steps(world):
    return _budget(world, 400_000)


def ppo_steps(world):
    return _budget(world, 400_000)


def trpo_steps(world):
    return _budget(world, 300_000)


def _scale(world: Outline) -> float:
    return _round(3 * max(world.reward_scale, abs(world.step_reward) * world.open_cells**0.5))


def _shared(world: Outline, steps: int, rate: float) -> dict[str, Any]:
    return {
        "learning_rate": rate,
        "fade_steps": steps,
        "exploring_starts": True,
        "value_scale": _scale(world),
    }


def _support(world: Outline) -> dict[str, float]:
    horizon = min(1 / max(1 - world.gamma, 1e-9), world.max_steps)
    way = min(horizon, world.open_cells / 2) if world.can_end else horizon
    low = min(world.worst_reward, 0) + min(world.step_reward, 0) * way
    high = max(world.best_reward, 0) + max(world.best_lasting_reward, 0) * horizon
    return {"v_min": _round(low), "v_max": _round(high if high > low else 1)}


def dqn(world):
    steps = dqn_steps(world)
    epsilon = Schedule(kind="linear", start=0.6, end=0.2, over=steps, per="step")
    return (
        _shared(world, steps, 1e-3)
        | _support(world)
        | {"batch_size": 256, "train_every": 32, "buffer_size": 100_000, "epsilon": epsilon}
    )


def sac(world):
    return _shared(world, sac_steps(world), 1e-3) | {
        "batch_size": 256,
        "train_every": 40,
        "buffer_size": 100_000,
        "temperature": _scale(world) / 10,
        "actor_pace": 1,
    }


def _rollouts(world, steps, rate, size):
    return _shared(world, steps, rate) | {
        "rollout_steps": size,
        "entropy_bonus": _scale(world) / 10,
    }


def _patience(world):
    return {"patience": min(world.max_steps, 20 * world.open_cells, 100_000), "actor_pace": 1}


def reinforce(world):
    return _rollouts(world, reinforce_steps(world), 1e-3, 1000) | _patience(world)


def actor_critic(world):
    return _rollouts(world, actor_critic_steps(world), 1e-3, 128) | _patience(world)


def a2c(world):
    return _rollouts(world, a2c_steps(world), 1e-3, 128) | {"actor_pace": 1}


def ppo(world):
    return _rollouts(world, ppo_steps(world), 1e-3, 1024) | {"actor_pace": 1, "batch_size": 512}


def trpo(world):
    return _rollouts(world, trpo_steps(world), 1e-3, 1024) | {"batch_size": 512}
