"""Budgets and schedules that suit a world, from what anyone can see of it."""

from typing import Any

from rlcore.agents.schedules import Schedule
from rlcore.agents.settings import Outline


def default_steps(world: Outline) -> int:
    """More cells take more steps each, since rewards have farther to spread."""
    pairs = world.open_cells * world.n_actions
    steps = pairs * (60 + 12 * world.open_cells**0.5) * (10 if world.is_random else 1)
    return int(float(f"{min(steps, 2e8):.0e}"))


def _fading(start: float, end: float, steps: float) -> Schedule:
    return Schedule(kind="linear", start=start, end=end, over=steps, per="step")


def _scales(world: Outline) -> dict[str, Any]:
    return {"temperature": world.reward_scale / 10, "bonus": world.reward_scale}


def off_policy(world: Outline) -> dict[str, Any]:
    steps = default_steps(world)
    return _scales(world) | {
        "alpha": _fading(0.5, 0.01, steps),
        "epsilon": _fading(0.3, 0.01, steps),
    }


def on_policy(world: Outline) -> dict[str, Any]:
    return off_policy(world)


def prediction(world: Outline) -> dict[str, Any]:
    return {"alpha": _fading(0.1, 0.0001, default_steps(world))}


def with_model(world: Outline) -> dict[str, Any]:
    room = max(1, 2**22 // world.table_size)
    return off_policy(world) | {"model_memory": min(100, room) if world.is_random else 1}


def restlessness(world: Outline) -> float:
    return world.reward_scale * (1e-3 if world.has_changes else 1e-6)


def sweeping(world: Outline) -> dict[str, Any]:
    return with_model(world) | {"alpha": 1.0, "tolerance": world.reward_scale * 1e-6}


def offline_steps(world: Outline) -> int:
    return default_steps(world)


def offline(world: Outline) -> dict[str, Any]:
    transitions = world.open_cells * world.n_actions * (1000 if world.is_random else 30)
    alpha = _fading(0.5, 0.0, offline_steps(world)) if world.is_random else 1.0
    return {"transitions": min(transitions, 5_000_000), "alpha": alpha}
