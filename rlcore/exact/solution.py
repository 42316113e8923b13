"""The exact answer for a world, under the optimal policy or any other."""

from typing import Any

from rlcore.arrays import Bools, Floats, Ints
from rlcore.exact.chain import Chain
from rlcore.exact.diagnosis import Diagnostic, diagnose
from rlcore.exact.optimal import Optimum, find_optimum, look_ahead
from rlcore.lazy import lazy
from rlcore.mdp.model import MDP
from rlcore.mdp.policies import PolicyLike, read_policy
from rlcore.mdp.route import Route, find_route
from rlcore.mdp.tables import top_actions


class Solution:
    """The optimal policy's exact tables, each worked out when first read.

    Public tables have the grid's shape, with NaN where the agent never stands or a value is not
    finite. The `state_` tables are the same numbers by state.
    """

    def __init__(self, mdp: MDP) -> None:
        self.mdp, self.world = mdp, mdp.world
        self.rows, self.cols, self.open_cells = mdp.world.rows, mdp.world.cols, mdp.open_cells

    def under(self, policy: PolicyLike) -> "Solution":
        """The same world under another policy: a name or a table."""
        if isinstance(policy, str) and policy == "optimal":
            return self
        return _Evaluation(self, read_policy(self.mdp, policy))

    @lazy
    def optimum(self) -> Optimum:
        return find_optimum(self.mdp)

    @lazy
    def state_policy(self) -> Floats:
        return self.optimum.policy

    @lazy
    def state_values(self) -> Floats:
        return self.optimum.values

    @lazy
    def state_q(self) -> Floats:
        return self.optimum.q

    @lazy
    def values(self) -> Floats:
        return self.mdp.on_grid(self.state_values)

    @lazy
    def q(self) -> Floats:
        return self.mdp.on_grid(self.state_q)

    @lazy
    def policy(self) -> Floats:
        return self.mdp.on_grid(self.state_policy)

    @lazy
    def optimal_actions(self) -> Bools:
        """Whether each action's Q* equals V*; False where the agent takes no action."""
        return (self.optimum.actions & self.mdp.acts[:, None]).reshape(self.rows, self.cols, -1)

    @lazy
    def advantage(self) -> Floats:
        return self.q - self.values[..., None]

    @lazy
    def visits(self) -> Floats:
        """How many actions an episode takes in each cell, those at time t counting γ^t."""
        return self.mdp.on_grid(self._chain().visits())

    @lazy
    def start_value(self) -> float:
        return self.mdp.from_start(self.state_values)

    @lazy
    def success_rate(self) -> float:
        return self._chain().success_rate()

    @lazy
    def expected_steps(self) -> float:
        return self._chain().expected_steps()

    @lazy
    def _route(self) -> Route:
        return find_route(self.mdp, top_actions(self.state_policy))

    @property
    def path(self) -> Ints:
        """[n, 2] The cells that the policy passes from the first start if nothing slips."""
        return self._route.cells

    @property
    def path_steps(self) -> int | None:
        return len(self.path) - 1 if self._route.arrives else None

    @lazy
    def diagnostics(self) -> list[Diagnostic]:
        return diagnose(self.optimum, self._chain(), self.success_rate)

    def summary(self) -> dict[str, Any]:
        """Everything but the tables."""
        names = ("rows", "cols", "open_cells", "start_value", "success_rate", "path_steps", "path")
        fields = {name: getattr(self, name) for name in (*names, "diagnostics")}
        return fields | {"moves": self.world.moves, "tiles": self.world.tiles()}

    def to_dict(self, evaluated: bool = False) -> dict[str, Any]:
        """The fields of the JSON form; `evaluated` adds advantage and visits."""
        names = ("values", "q", "policy", *(("advantage", "visits") if evaluated else ()))
        return self.summary() | {name: getattr(self, name) for name in names}

    def _chain(self) -> Chain:
        return Chain(self.mdp, self.state_policy)

    def __repr__(self) -> str:
        return f"<Solution: {self.rows} x {self.cols}, start value {self.start_value:.6g}>"


class _Evaluation(Solution):
    def __init__(self, optimal: Solution, policy: Floats) -> None:
        super().__init__(optimal.mdp)
        self._optimal, self._policy = optimal, policy

    @lazy
    def optimum(self) -> Optimum:
        return self._optimal.optimum

    @lazy
    def diagnostics(self) -> list[Diagnostic]:
        return self._optimal.diagnostics

    @lazy
    def state_policy(self) -> Floats:
        return self._policy

    @lazy
    def state_values(self) -> Floats:
        return self._chain().values()

    @lazy
    def state_q(self) -> Floats:
        return look_ahead(self.mdp, self.state_values)
