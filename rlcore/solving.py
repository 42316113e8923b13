"""`rlcore.solve`, which has no need to wait for the algorithms to load."""

from rlcore.exact.solution import Solution
from rlcore.mdp.build import build_mdp
from rlcore.mdp.policies import PolicyLike
from rlcore.worlds import WorldLike, load


def solve(world: WorldLike, policy: PolicyLike = None, epsilon: float | None = None) -> Solution:
    """The exact solution; or a policy's values: "uniform", "epsilon_optimal", a move or a table."""
    solution = Solution(build_mdp(load(world)))
    return solution if policy is None else solution.under(policy, epsilon)
