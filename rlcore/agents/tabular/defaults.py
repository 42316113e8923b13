"""Budgets and schedules that suit a world, from what anyone can see of it.

Three facts decide most of them:

- Where steps cost, a table of zeros is optimistic, so even a greedy agent tries everything. Where
  they are free, only ε explores.
- Where the world is random, α must fade, so that the noise averages out.
- An off-policy method may go on exploring. An on-policy one learns the best policy only as ε
  vanishes, and then it no longer corrects what it believes of the moves that it has given up.
"""

from typing import Any

from rlcore.agents.schedules import Schedule
from rlcore.agents.settings import Outline

MOST_STEPS = 1e8  # of a one-step method: a few seconds
SMALL = 64  # cells; in more, ε alone leaves some corner unvisited


def _budget(world: Outline, certain: int, random: int, most: float = MOST_STEPS) -> int:
    """So many steps for each state and action; more in a large world, where news travels far."""
    pairs = max(world.open_cells, SMALL) * world.n_actions
    each = (random if world.is_random else certain) * max(1, world.open_cells / 500) ** 0.5
    return int(float(f"{min(pairs * each, most):.0e}"))


def off_policy_steps(world: Outline) -> int:
    return _budget(world, certain=600, random=2500)


def double_steps(world: Outline) -> int:
    return _budget(world, certain=5000, random=6000)


def on_policy_steps(world: Outline) -> int:
    return _budget(world, certain=2500, random=4000 if _steps_cost(world) else 12_000)


def monte_carlo_steps(world: Outline) -> int:
    """A whole return is far noisier than one reward."""
    certain = 30_000 if _is_harsh(world) else 10_000
    return _budget(world, certain, random=30_000, most=MOST_STEPS * 0.4)


def dyna_steps(world: Outline) -> int:
    return _budget(world, certain=300, random=1000, most=MOST_STEPS / 5)


def sweeping_steps(world: Outline) -> int:
    return _budget(world, certain=300, random=400, most=MOST_STEPS / 20)


def offline_steps(world: Outline) -> int:
    return _budget(world, certain=300, random=3000)


def prediction_steps(world: Outline) -> int:
    """A value is a sum over 1 / (1 − γ) steps, and TD passes news back one step at a time."""
    each = round(100 * max(20, 1 / max(1 - world.gamma, 1 / world.max_steps, 0.001)))
    return _budget(world, each, each, most=MOST_STEPS / 5)


def _line(start: float, end: float, steps: float) -> Schedule:
    return Schedule(kind="linear", start=start, end=end, over=steps, per="step")


def _decay(start: float, steps: float) -> Schedule:
    return Schedule(kind="exponential", start=start, end=0, over=steps, per="step")


def _steps_cost(world: Outline) -> bool:
    return world.step_reward < 0


def _is_harsh(world: Outline) -> bool:
    """Whether one false step can cost far more than the goal pays, as on the cliff."""
    return _steps_cost(world) and world.worst_reward < -2 * world.reward_scale


def _control(world: Outline) -> dict[str, Any]:
    """With free steps and some penalty, zeros would settle for the first thing that does no harm.

    The values then start at the best reward, or at its worth for ever if no episode ends.
    """
    is_timid = not _steps_cost(world) and world.worst_reward < 0
    repeats = 1 if world.can_end or world.gamma == 1 else 1 / (1 - world.gamma)
    return {
        "initial_q": float(f"{min(world.best_reward * repeats, 1e9):.3g}") if is_timid else 0.0,
        "temperature": world.reward_scale / 10,
        "bonus": world.reward_scale,
    }


def off_policy(world: Outline, steps: int) -> dict[str, Any]:
    """Exploring costs these methods nothing, but a little is easier to watch where it will do."""
    if world.has_changes:  # only chance can lead it to a way that has newly opened
        epsilon = _line(0.9, 0.5, steps)
    elif _steps_cost(world) and world.open_cells <= SMALL:
        epsilon = _line(0.3, 0.1, steps)
    else:
        epsilon = _line(0.6, 0.5, steps)
    alpha = _line(0.3, 0.002, steps) if world.is_random else 0.5
    return _control(world) | {"alpha": alpha, "epsilon": epsilon}


def double(world: Outline) -> dict[str, Any]:
    """Small steps keep the two tables close. Far apart, they underrate moves, and drop them."""
    steps = double_steps(world)
    first = 0.04 if _is_harsh(world) else 0.3 if world.open_cells <= SMALL else 0.1
    alpha = _line(first, 0.01, steps) if world.is_random else 0.05
    return off_policy(world, steps) | {"alpha": alpha}


def on_policy(world: Outline) -> dict[str, Any]:
    """For the methods that look one step ahead, which keeps zeros optimistic."""
    if world.is_random or not _steps_cost(world):
        return multi_step(world)
    # Optimism explores enough. ε goes before its accidents can spoil the name of a good move.
    epsilon = _decay(0.1, world.open_cells * world.n_actions)
    return _control(world) | {"alpha": 0.2, "epsilon": epsilon, "exploring_starts": False}


def multi_step(world: Outline) -> dict[str, Any]:
    """Exploring starts keep every value fresh where ε would be too weak, or too dangerous."""
    steps, anywhere = on_policy_steps(world), world.open_cells > SMALL or _is_harsh(world)
    anywhere &= not world.is_hidden  # there they would change what each observation means
    if not _steps_cost(world):
        epsilon = _decay(1.0, steps // 6)
    else:
        epsilon = _decay(0.1, steps // 50) if anywhere else _decay(0.3, steps // 5)
    rates = {"alpha": _line(0.2 if anywhere else 0.1, 0.001, steps), "epsilon": epsilon}
    return _control(world) | rates | {"exploring_starts": anywhere}


def monte_carlo(world: Outline) -> dict[str, Any]:
    """ε lasts to the end: a greedy policy that goes in circles learns nothing until the cut."""
    shared = multi_step(world)
    anywhere = shared["exploring_starts"] or not (_steps_cost(world) or world.is_hidden)
    first = 0.02 if _is_harsh(world) else 0.1 if anywhere else 0.3
    epsilon = _line(first, 0.001, monte_carlo_steps(world))
    return shared | {"alpha": None, "epsilon": epsilon, "exploring_starts": anywhere}


def _memory(world: Outline) -> dict[str, Any]:
    """k outcomes give each chance to about 1 / √k, however long the run."""
    room = max(1, 2**21 // world.table_size)
    return {"model_memory": min(500, room) if world.is_random else 1}


def dyna(world: Outline) -> dict[str, Any]:
    return off_policy(world, dyna_steps(world)) | _memory(world)


def restlessness(world: Outline) -> float:
    """The bonus goes into Q, and so into the greedy policy. Only change makes it worth that."""
    if world.gamma == 1 and not _steps_cost(world):
        return 0.0  # with any bonus at all, going in circles would pay
    return world.reward_scale * (3e-4 if world.has_changes else 1e-6)


def sweeping(world: Outline) -> dict[str, Any]:
    """Each update already averages over the model's outcomes, so α can be 1."""
    exact = {"alpha": 1.0, "tolerance": world.reward_scale * (3e-4 if world.is_random else 1e-6)}
    return off_policy(world, sweeping_steps(world)) | _memory(world) | exact


def offline(world: Outline) -> dict[str, Any]:
    transitions = world.open_cells * world.n_actions * (1000 if world.is_random else 30)
    alpha = _line(0.3, 0.0, offline_steps(world)) if world.is_random else 1.0
    return {"transitions": min(transitions, 5_000_000), "alpha": alpha}


def prediction(world: Outline) -> dict[str, Any]:
    return {"alpha": _line(0.2, 0.0001, prediction_steps(world))}
