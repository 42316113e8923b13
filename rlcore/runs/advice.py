"""What to change when a run ends short of the best, in plain words."""

from rlcore.agents.algorithm import Algorithm
from rlcore.exact.grade import Grade
from rlcore.mdp.model import MDP
from rlcore.runs.records import Capture

NEAR = 0.05


def is_near_best(mdp: MDP, grade: Grade) -> bool:
    """Within 5% of the larger of the optimal value and the goal's reward."""
    prizes = [abs(tile.reward) for tile in mdp.world.tiles().values() if tile.kind == "goal"]
    margin = NEAR * max([abs(grade.optimal_value), *prizes])
    return grade.optimal or grade.policy_value >= grade.optimal_value - margin


def advise(mdp: MDP, algorithm: Algorithm, capture: Capture, grade: Grade) -> str | None:
    """None if it has done well enough, or is not trying to."""
    params = capture.era.params
    if "policy" in params or is_near_best(mdp, grade) or grade.optimal_value != grade.optimal_value:
        return None
    if algorithm.step == "sweep":
        return "It has not settled yet. Give it more sweeps, or a smaller tolerance."
    if algorithm.step == "move" and mdp.cells_of("goal", "pit").any():
        if capture.episodes == capture.truncated_episodes:
            return (
                "No episode has reached an end, so it has nothing to go on. Give it more steps, or "
                "raise its starting values so that untried moves look best."
            )
        if params.get("model_memory") == 1 and mdp.is_random:
            return "Its model keeps one outcome of each move, which misleads it here. Keep more."
    return algorithm.advice or (
        "Its policy is still short of the best. Give it more steps, and let its exploring and its "
        "step size fade more slowly."
    )
