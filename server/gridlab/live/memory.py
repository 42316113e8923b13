"""Estimates of the memory that runs take."""

from collections.abc import Iterable

from rlcore.exact.solution import Solution
from rlcore.mdp.sampling import KEPT_EPISODES
from rlcore.mdp.transitions import TRANSITION
from rlcore.runs.spec import Spec

TABLES_PER_RUN = 20  # of states by actions: the agent's, and copies for viewers and grades
BYTES_PER_OUTCOME = 48  # in a learned model, with its links and a copy for a step in the past

Usage = tuple[Solution | None, int]  # a run's world, and its own bytes


def own_bytes(spec: Spec) -> int:
    """Without its checkpoints, which take only what room is left."""
    pairs, params = spec.world.n_states * len(spec.world.moves), spec.params
    episodes = KEPT_EPISODES if spec.steps is None else min(spec.steps, KEPT_EPISODES)
    model = BYTES_PER_OUTCOME * pairs * params.get("model_memory", 0)
    given = params.get("data")
    # The data is shuffled into a copy.
    data = 2 * TRANSITION.itemsize * (given.count("\n") if given else params.get("transitions", 0))
    return int(TABLES_PER_RUN * 8 * pairs + 16 * episodes + model + data + 2**17)


def megabytes(usages: Iterable[Usage]) -> float:
    """Runs on one world share its arrays, which its solution about doubles."""
    listed = list(usages)
    shared = {solution for solution, _ in listed if solution}
    return (sum(own for _, own in listed) + sum(2 * each.mdp.nbytes for each in shared)) / 2**20
