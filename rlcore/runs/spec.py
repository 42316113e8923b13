"""What a run is asked to be, and the same with every default filled in."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from rlcore.agents.algorithm import LearningAlgorithm
from rlcore.agents.registry import find_algorithm
from rlcore.agents.settings import Outline
from rlcore.chance import Seed, draw_seed
from rlcore.mdp.model import MDP
from rlcore.mdp.policies import read_policy
from rlcore.mdp.sampling import require_start
from rlcore.validation import InputError, Strict
from rlcore.worlds import World

MAX_BUDGET = 10**15

Budget = Annotated[int, Field(ge=0, le=MAX_BUDGET)]


class Wish(Strict):
    """A run's settings as the user gives them."""

    algorithm: str
    params: dict[str, Any] = Field({}, description="The algorithm's parameters")
    seed: Seed | None = Field(None, description="Drawn if not given")
    steps: Budget | None = Field(None, description="A budget of moves, or of a planner's sweeps")
    episodes: Budget | None = Field(None, description="A budget of episodes")


class Spec(Strict):
    """Everything that decides a run's result. It ends at whichever budget comes first."""

    world: World
    algorithm: str
    params: dict[str, Any]
    seed: Seed
    steps: Budget | None = Field(description="A planner with none runs until it converges")
    episodes: Budget | None


def outline(mdp: MDP) -> Outline:
    branches = len(mdp.outcomes.probability) > np.count_nonzero(mdp.acts) * mdp.n_actions
    is_random = bool(branches or len(mdp.outcomes.reward_std))
    return Outline(mdp.open_cells << len(mdp.key_colors), mdp.n_actions, mdp.gamma, is_random)


def resolve(mdp: MDP, wish: Wish) -> Spec:
    """Fill in the defaults, or say why this run cannot be."""
    algorithm, world = find_algorithm(wish.algorithm), outline(mdp)
    require_start(mdp)
    for name in wish.params.keys() - algorithm.params.model_fields.keys():
        if name in World.model_fields:
            message = f"{name} belongs to the world, not to the algorithm: set world.{name}"
            raise InputError(message, ("params",))
        if name in Wish.model_fields:
            raise InputError(f"{name} is an option of the run, not a parameter", ("params",))
    params = algorithm.params.resolve(wish.params, world)
    for name, policy in params.policies().items():
        if not (isinstance(policy, str) and policy == "optimal"):
            read_policy(mdp, policy, ("params", name))
    steps = wish.steps
    if not isinstance(algorithm, LearningAlgorithm):
        if wish.episodes is not None:
            message = f"{algorithm.name} plays no episodes; give steps, which are its sweeps"
            raise InputError(message, ("episodes",))
    elif steps is None and wish.episodes is None:
        steps = algorithm.default_steps(world)
    return Spec(
        world=mdp.world,
        algorithm=algorithm.id,
        params=params.model_dump(),
        seed=draw_seed() if wish.seed is None else wish.seed,
        steps=steps,
        episodes=wish.episodes,
    )
