"""Rough estimates of a study's work and memory."""

from dataclasses import dataclass

from gridlab.live.memory import own_bytes
from rlcore.agents.registry import find_algorithm
from rlcore.cores import usable_cores
from rlcore.experiments.plan import Plan

BYTES_PER_POINT = 120  # three series along two axes, and their copies while they are stored
BYTES_PER_RUN = 1000  # its summary, and the arrays that hold its curves
BYTES_PER_PAIR = 200  # of a state and an action, in a compiled and solved world
SMALL_DEEP = 9  # the size from which a deep study takes minutes


@dataclass(frozen=True)
class Estimate:
    size: int  # the number of digits in its count of table updates
    is_deep: bool
    kept_mb: float  # its results
    working_mb: float  # besides, while it runs

    @property
    def line(self) -> tuple[bool, int]:
        """A study waits only for others in its line, so never for a far larger one."""
        return self.is_deep, self.size >= SMALL_DEEP if self.is_deep else self.size

    @property
    def places(self) -> int:
        """How many of its line may run at once. A deep study has processes of its own."""
        return 1 if self.is_deep else 2


def estimate(plan: Plan) -> Estimate:
    work, boards, texts, largest_run, is_deep = 0, 0, 0, 0, False
    for index, arm in enumerate(plan.arms):
        world, algorithm = plan.worlds[arm.world], find_algorithm(arm.algorithm)
        work += plan.seeds * plan.work(index)
        boards += 8 * world.rows * world.cols * (2 + len(world.moves))
        texts += 2 * len(arm.params.get("data") or "")  # each arm's is in the plan's JSON
        largest_run = max(largest_run, own_bytes(plan.spec(index, plan.first_seed)))
        is_deep |= algorithm.is_deep
    runs = len(plan.arms) * plan.seeds
    kept = runs * (BYTES_PER_RUN + BYTES_PER_POINT * plan.points) + 2 * boards + texts
    worlds = sum(w.n_states * len(w.moves) * (1 + len(w.changes)) for w in plan.worlds)
    working = BYTES_PER_PAIR * worlds + min(runs, usable_cores()) * largest_run
    return Estimate(len(str(work)), is_deep, kept / 2**20, working / 2**20)
