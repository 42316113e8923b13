"""Budgets and settings that suit a world, from what anyone can see of it.

Three facts decide most of them:

- An update costs about the same whatever its batch, since the network sees each cell once. So
  batches are large, and a budget is in effect a number of updates.
- A policy first learns that a pit ends the cost of walking, and then never meets the goal. Starting
  episodes all over the grid lets the goal's worth spread from the other side.
- A network never sits still at a constant learning rate, so the rate fades as the run ends.
"""

import math
from typing import Any, NamedTuple

from rlcore.agents.schedules import Schedule
from rlcore.agents.settings import Outline

SMALL, USUAL, LARGE = 25, 64, 1024  # open cells
UPDATE_WORK = 10_000  # of one network, in table updates


class Plan(NamedTuple):
    """How a method spends its budget in a world of the usual size."""

    updates: int
    steps_each: int
    learning_rate: float

    def every(self, world: Outline) -> int:
        """Steps per update. In a larger world both they and the updates grow, up to a limit."""
        return self.steps_each * round(_growth(world))

    def steps(self, world: Outline) -> int:
        return int(_round(self.updates * self.steps_each * _growth(world) ** 2, figures=1))

    def settings(self, world: Outline) -> dict[str, Any]:
        return {
            "learning_rate": self.learning_rate,
            "fade_steps": self.steps(world),
            "exploring_starts": world.open_cells > SMALL and not world.is_hidden,
            "patience": min(max(200, 4 * world.open_cells), 100_000),
            "value_scale": _scale(world),
        }


DQN = Plan(3125, 64, 1e-4)
C51 = Plan(1000, 200, 2e-3)  # the same budget, in fewer and costlier updates
SAC = Plan(1563, 64, 5e-4)
REINFORCE = Plan(1000, 2000, 1e-3)
ACTOR_CRITIC = Plan(1950, 512, 2e-3)
A2C = Plan(1000, 1024, 2e-3)
PPO = Plan(200, 2048, 1e-3)
TRPO = Plan(150, 2048, 1e-3)
MUZERO = Plan(1875, 32, 5e-3)


def _growth(world: Outline) -> float:
    return math.sqrt(min(max(world.open_cells, USUAL), LARGE) / USUAL)


def _round(number: float, figures: int = 2) -> float:
    return float(f"{number:.{figures}g}")


def _scale(world: Outline) -> float:
    """A few times what is at stake: the best reward, or the cost of crossing the grid."""
    at_stake = max(
        world.reward_scale, world.reward_std, abs(world.step_reward) * math.sqrt(world.open_cells)
    )
    return min(max(_round(3 * at_stake), 1e-9), 1e12)


def _returns(world: Outline) -> dict[str, float]:
    """The range of returns that a sensible policy meets."""
    horizon = 1 / (1 - world.gamma) if world.gamma < 1 else world.max_steps
    way = min(horizon, world.open_cells) if world.can_end else horizon
    low = min(world.worst_reward, 0) + min(world.step_reward, 0) * way - 4 * world.reward_std
    high = max(world.best_reward, 0) + max(world.best_lasting_reward, 0) * horizon
    high += 4 * world.reward_std
    return {"v_min": _round(max(low, -1e15)), "v_max": _round(min(high if high > low else 1, 1e15))}


def _replay(plan: Plan, world: Outline, batch: int) -> dict[str, Any]:
    """Where the world will change, old moves must make way for new ones."""
    kept = min(plan.steps(world) // (10 if world.has_changes else 1), 500_000)
    pace = {
        "train_every": plan.every(world),
        "batch_size": min(batch * plan.every(world) // plan.steps_each, 4096),
    }
    return plan.settings(world) | pace | {"buffer_size": kept}


def _rollouts(plan: Plan, world: Outline, entropy: float) -> dict[str, Any]:
    shares = {"entropy_bonus": entropy, "barrier": 0.001}
    bonuses = {name: min(_round(share * _scale(world)), 1e9) for name, share in shares.items()}
    return plan.settings(world) | bonuses | {"rollout_steps": plan.every(world)}


def _curiosity(plan: Plan, world: Outline, share: float) -> dict[str, Any]:
    """The second half of the budget is for unlearning the bonus."""
    weight = _round(share * _scale(world))
    return {"curiosity_weight": weight, "curiosity_steps": plan.steps(world) // 2}


def dqn(world: Outline, is_distributional: bool) -> dict[str, Any]:
    """Chances are bounded where values are not, so they can take far larger steps."""
    plan, batch = (C51, 256) if is_distributional else (DQN, 1024)
    epsilon = Schedule(kind="linear", start=0.6, end=0.2, over=plan.steps(world), per="step")
    # Each copy carries news one step further, and a larger world has further to go.
    copies = 125 * _growth(world) * (1 + is_distributional)
    waits = {"learning_starts": 100, "target_every": round(plan.updates / copies)}
    exploring = {"epsilon": epsilon} | _curiosity(plan, world, 0.01)
    return _replay(plan, world, batch) | _returns(world) | exploring | waits


def steps_ahead(world: Outline) -> int:
    """Over a long way, one-step targets let overestimates feed on each other without bound."""
    return 4 if world.open_cells > 2 * USUAL else 1


def sac(world: Outline) -> dict[str, Any]:
    """Its actor has no ε, so it first fills a tenth of the buffer by acting at random."""
    waits = {"learning_starts": min(SAC.steps(world) // 10, 100_000), "target_every": 4}
    return _replay(SAC, world, batch=1024) | waits | {"temperature": _round(_scale(world) / 10)}


def muzero(world: Outline) -> dict[str, Any]:
    """Its model must see every move, so it begins by acting at random, and keeps a large ε.

    Where a move has several outcomes, no one latent state can be consistent with them all.
    """
    own = {"learning_starts": MUZERO.steps(world) // 30, "epsilon": 0.3}
    own["consistency"] = 0.0 if world.is_random else 8.0
    return _replay(MUZERO, world, batch=128) | own | {"hidden": [64]}


def reinforce(world: Outline) -> dict[str, Any]:
    return _rollouts(REINFORCE, world, entropy=0.03)


def actor_critic(world: Outline) -> dict[str, Any]:
    return _rollouts(ACTOR_CRITIC, world, entropy=0.06)


def a2c(world: Outline) -> dict[str, Any]:
    return _rollouts(A2C, world, entropy=0.06)


def ppo(world: Outline) -> dict[str, Any]:
    batch = {"batch_size": PPO.every(world) // 2}
    return _rollouts(PPO, world, entropy=0.06) | batch | _curiosity(PPO, world, 0.3)


def recurrent_ppo(world: Outline) -> dict[str, Any]:
    """Where they differ from PPO's. A pass through time is costly, so it makes fewer and larger."""
    return {"hidden": [32], "learning_rate": 5e-3, "epochs": 2}


def trpo(world: Outline) -> dict[str, Any]:
    return _rollouts(TRPO, world, entropy=0.06) | {"batch_size": TRPO.every(world)}


def replay_work(params: Any, networks: int) -> int:
    return 10 + int(networks * UPDATE_WORK // params.train_every)


def rollout_work(params: Any) -> int:
    batch = min(getattr(params, "batch_size", math.inf), params.rollout_steps)
    rounds = getattr(params, "epochs", 1) + getattr(params, "cg_steps", 0)
    return 10 + int(2 * UPDATE_WORK * rounds // batch)
