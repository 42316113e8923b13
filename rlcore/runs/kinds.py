"""Starting the right kind of Run for an algorithm."""

from rlcore.agents.registry import find_algorithm
from rlcore.exact.solution import Solution
from rlcore.runs.learning import LearningRun
from rlcore.runs.offline import OfflineRun
from rlcore.runs.planning import PlanningRun
from rlcore.runs.run import Run
from rlcore.runs.spec import Solve, Spec, solve_afresh

_BY_STEP: dict[str, type[Run]] = {"move": LearningRun, "sweep": PlanningRun, "update": OfflineRun}


def start_run(solution: Solution, spec: Spec, solve: Solve = solve_afresh) -> Run:
    """`solution` is that of the spec's world."""
    return _BY_STEP[find_algorithm(spec.algorithm).step](solution, spec, solve)
