"""What to change when a run ends short of the best, in plain words."""

import math
from collections.abc import Iterator
from typing import Any

from rlcore.agents.algorithm import Algorithm, LearningAlgorithm, OfflineAlgorithm
from rlcore.agents.own import OWN
from rlcore.agents.registry import find_algorithm
from rlcore.agents.settings import Outline
from rlcore.exact.grade import Grade
from rlcore.exact.solution import Solution
from rlcore.mdp.model import MDP
from rlcore.runs.records import Capture
from rlcore.runs.spec import Spec, outline

NEAR = 0.05

Learning = LearningAlgorithm | OfflineAlgorithm


def is_near_best(mdp: MDP, grade: Grade, share: float = NEAR) -> bool:
    """Within this share of the larger of the optimal value and the goal's reward."""
    prizes = [abs(tile.reward) for tile in mdp.world.tiles().values() if tile.kind == "goal"]
    margin = share * max([abs(grade.optimal_value), *prizes])
    return grade.optimal or grade.policy_value >= grade.optimal_value - margin


def advise(spec: Spec, solution: Solution, capture: Capture, grade: Grade) -> str | None:
    """None if it has done well enough, or is not trying to."""
    if spec.algorithm == OWN.id:
        return None
    if "policy" in capture.era.params or math.isnan(grade.optimal_value):
        return None
    algorithm = find_algorithm(spec.algorithm)
    is_hidden = solution.world.is_hidden
    if is_hidden and algorithm.step == "sweep":
        return (
            "This planner knows its cell, which an agent here does not. For one that goes by what "
            "it sees, try QMDP."
        )
    if is_near_best(solution.mdp, grade):
        if grade.optimal or not grade.success_rate < 0.5 < solution.success_rate:
            return None
        return (
            "Its policy seldom reaches the goal, as the best one does, yet earns nearly as much. "
            "Make pits cost more, or raise the goal's reward, so that arriving clearly pays."
        )
    if is_hidden and not algorithm.reads_model:
        return _short_sighted(algorithm, grade)
    if left := capture.metrics.get("unsearched"):
        return f"It has yet to search from {left:,} cells. Give it more steps."
    world = outline(solution.mdp)
    own = algorithm.advice_in(world)
    if algorithm.reads_model or not isinstance(algorithm, Learning):
        return own or "It has not settled yet. Give it more sweeps, or a smaller tolerance."
    if 0 < capture.episodes == capture.truncated_episodes and (
        world.max_steps < (moves := solution.path_steps or 0)
    ):
        return (
            f"The best way to the goal takes {moves:,} moves, and this world cuts each episode "
            f"after {world.max_steps:,}. Raise its max_steps."
        )
    otherwise = own or (
        "Its policy is still short of the best. Give it more steps, and let its exploring and its "
        "step size fade more slowly."
    )
    causes = _deep_causes if algorithm.is_deep else _causes
    return next(causes(spec, algorithm, solution.mdp, world, capture), otherwise)


def _short_sighted(algorithm: Algorithm, grade: Grade) -> str:
    bound = "The upper bound takes full sight, and may be out of reach. "
    if grade.estimated:
        return bound + "More steps may bring it closer, or a memory that reaches further back."
    if "history" not in algorithm.params.model_fields:
        return bound + "Try a method that can keep a history."
    if algorithm.is_stochastic:
        return bound + "To tell apart cells that look alike, it needs memory: raise its history."
    return bound + (
        "It must do the same in all cells that look alike. Raise its history, or try a policy "
        "method, which can learn to act at random."
    )


def _deep_causes(
    spec: Spec, algorithm: Learning, mdp: MDP, world: Outline, capture: Capture
) -> Iterator[str]:
    params = capture.era.params
    others = {name: value for name, value in params.items() if name != "learning_rate"}
    usual = algorithm.params.resolve(others, world).model_dump()
    if params.get("weight") == "one":
        yield "A weight of 1 ignores the rewards, so it only imitates itself. Choose another."
    if params["learning_rate"] > 5 * usual["learning_rate"]:
        yield f"Its steps are too large to settle. Try a learning rate of {usual['learning_rate']}."
    if "distributional" in params:
        yield from _beyond_range(params, algorithm.params.defaults(world), mdp, capture)
    is_lost = world.can_end and 0 < capture.episodes == capture.truncated_episodes
    if is_lost and params.get("curiosity") == "none":
        yield "No episode has reached an end, so it has nothing to go on. Give it curiosity."
    yield from _too_few_steps(algorithm, world, capture)
    if mdp.world.grid != spec.world.grid:
        yield "It had settled on the world as it was. Start a new run on the world as it is."
    if algorithm.advice_on_ice and mdp.is_random:
        yield algorithm.advice_on_ice
    if params["input"] == "coordinates":
        yield "From coordinates, it blurs cells that lie close together. Try the one-hot input."
    if params.get("weight") in ("whole_return", "return", "q"):
        yield "With no baseline, its gradient is mostly noise. Choose a weight that has one."
    if not params["exploring_starts"]:
        yield "It has stopped trying other ways. Turn on exploring starts."


def _beyond_range(
    params: dict[str, Any], usual: dict[str, Any], mdp: MDP, capture: Capture
) -> Iterator[str]:
    low, high = usual["v_min"], usual["v_max"]
    if params["distributional"] and (low < params["v_min"] or high > params["v_max"]):
        yield (
            "Returns here may lie beyond those that it can tell apart. Start a new run, with "
            f"returns from {low:g} to {high:g}."
        )
    if mdp.from_start(capture.tables.values) > high + (high - low) / 10:
        yield (
            "Its values have run away, above anything that the world can pay: each error that is "
            "too high feeds the next. Look 4 steps ahead, or turn on Distributional."
        )


def _too_few_steps(algorithm: Learning, world: Outline, capture: Capture) -> Iterator[str]:
    if capture.steps < (usual := algorithm.default_steps(world)):
        yield f"It has had {capture.steps:,} steps. In this world, give it about {usual:,}."


def _causes(
    spec: Spec, algorithm: Learning, mdp: MDP, world: Outline, capture: Capture
) -> Iterator[str]:
    """What may have held a learner back, the likeliest first."""
    params = capture.era.params
    if algorithm.step == "update" and mdp.world.grid != spec.world.grid:
        yield "Its data is older than the world's change. Start a new run on the world as it is."
    if params.get("data") is not None:
        yield "It knows only what its data covers. Add moves from the cells that it gets wrong."
    if params.get("model_memory") == 1 and world.is_random:
        yield "Its model keeps one outcome of each move, which misleads it here. Keep more."
    if (
        algorithm.step == "move"
        and world.can_end
        and capture.episodes == capture.truncated_episodes
    ):
        yield (
            "No episode has reached an end, so it has nothing to go on. Give it more steps, or "
            "raise its starting values so that untried moves look best."
        )
    if "exploring_starts" in params and capture.metrics["epsilon"] and _constant(params["epsilon"]):
        yield (
            "It learns what is best for an agent that goes on exploring, and its ε never fades. "
            "For the best greedy policy, let ε fall to 0 and turn on exploring starts."
        )
    yield from _too_few_steps(algorithm, world, capture)
    if world.is_random and not algorithm.averages_outcomes and _constant(params["alpha"]) > 0.05:
        yield "Its step size stays large, so its values follow the latest luck. Let α fade."
    if params.get("exploring_starts") is False:
        yield "It no longer tries the moves that it gave up early. Turn on exploring starts."


def _constant(rate: object) -> float:
    """0 for a rate that changes."""
    return rate if isinstance(rate, float) else 0.0
