"""The exact answer for a world, under the optimal policy or any other."""

from functools import cached_property
from typing import Any

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.exact.chain import Chain
from rlcore.exact.diagnosis import Diagnostic, diagnose
from rlcore.exact.graph import Graph
from rlcore.exact.optimal import Optimum, find_optimum, look_ahead
from rlcore.mdp.keys import by_keys
from rlcore.mdp.model import MDP
from rlcore.mdp.policies import DERIVED_POLICIES, PolicyLike, read_policy
from rlcore.mdp.route import Route, find_route
from rlcore.mdp.senses import signs_of
from rlcore.mdp.tables import top_actions
from rlcore.pictured import Pictured
from rlcore.validation import InputError

DEFAULT_EPSILON = 0.1


class Solution(Pictured):
    """The optimal policy's exact tables, each worked out when first read.

    Public tables have the grid's shape, with NaN where the agent never stands or a value is not
    finite. They are for no keys held; `by_keys` has the rest. The `state_` tables are the same
    numbers by state.
    """

    def __init__(self, mdp: MDP) -> None:
        self.mdp, self.world = mdp, mdp.world
        self.rows, self.cols, self.open_cells = mdp.world.rows, mdp.world.cols, mdp.open_cells
        self.key_colors = mdp.key_colors

    def under(self, policy: PolicyLike, epsilon: float | None = None) -> Solution:
        """The same world under another policy: a name or a table. `epsilon_optimal` takes an ε."""
        if not (isinstance(policy, str) and policy in DERIVED_POLICIES):
            return _Evaluation(self, read_policy(self.mdp, policy))
        if policy == "optimal":
            return self
        epsilon = DEFAULT_EPSILON if epsilon is None else epsilon
        if not 0 <= epsilon <= 1:
            raise InputError(f"must be from 0 to 1, not {epsilon}", ("epsilon",))
        return _Evaluation(self, (1 - epsilon) * self.state_policy + epsilon / self.mdp.n_actions)

    @cached_property
    def optimum(self) -> Optimum:
        return find_optimum(self.mdp)

    @cached_property
    def possible(self) -> Bools:
        """[S] Where the agent acts, less what keys rule out: being past a door without one."""
        mdp = self.mdp
        if not (mdp.key_colors and len(mdp.starts)):
            return mdp.acts
        graph = Graph.of(mdp)
        return graph.mask(graph.search_forward(graph.mask(mdp.starts)))[: mdp.n_states] & mdp.acts

    @cached_property
    def state_policy(self) -> Floats:
        return self.optimum.policy

    @cached_property
    def state_values(self) -> Floats:
        return self.optimum.values

    @cached_property
    def state_q(self) -> Floats:
        return self.optimum.q

    @cached_property
    def values(self) -> Floats:
        return self.mdp.on_grid(self.state_values)

    @cached_property
    def q(self) -> Floats:
        return self.mdp.on_grid(self.state_q)

    @cached_property
    def policy(self) -> Floats:
        return self.mdp.on_grid(self.state_policy)

    @cached_property
    def optimal_actions(self) -> Bools:
        """Whether each action's Q* equals V*; False where the agent takes no action."""
        return self.mdp.shaped(self.optimum.actions & self.mdp.acts[:, None])

    @cached_property
    def advantage(self) -> Floats:
        with np.errstate(invalid="ignore"):  # where both are infinite
            return self.mdp.on_grid(self.state_q - self.state_values[:, None])

    @cached_property
    def visits(self) -> Floats:
        """How many actions an episode takes in each cell, those at time t counting γ^t."""
        return self.mdp.on_grid(self._chain().visits())

    @cached_property
    def signs(self) -> Ints | None:
        """What each cell looks like under partial sight; −1 where the agent takes no action.

        A sign has a bit for each blocked side: up 1, right 2, down 4, left 8.
        """
        if not self.world.is_hidden:
            return None
        return self.mdp.shaped(np.where(self.mdp.acts, signs_of(self.mdp).view(np.int8), -1))

    @cached_property
    def by_keys(self) -> list[dict[str, Any]]:
        """For each set of `keys` that can be held, its `values`, `q`, `policy` and `signs`."""
        return by_keys(self.key_colors, self.tables() | {"signs": self.signs})

    @cached_property
    def start_value(self) -> float:
        return self.mdp.from_start(self.state_values)

    @cached_property
    def success_rate(self) -> float:
        return self._chain().success_rate()

    @cached_property
    def expected_steps(self) -> float:
        return self._chain().expected_steps()

    @cached_property
    def _route(self) -> Route:
        return find_route(self.mdp, top_actions(self.state_policy))

    @property
    def path(self) -> Ints:
        """[n, 2] The cells that the policy passes from the first start if nothing slips."""
        return self._route.cells

    @property
    def path_steps(self) -> int | None:
        return len(self.path) - 1 if self._route.arrives else None

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        return diagnose(self.optimum, self._chain(), self.success_rate)

    def summary(self) -> dict[str, Any]:
        """Everything but the tables."""
        names = ("rows", "cols", "open_cells", "start_value", "success_rate", "path_steps", "path")
        fields = {name: getattr(self, name) for name in (*names, "diagnostics", "key_colors")}
        return fields | {"moves": self.world.moves, "tiles": self.world.tiles()}

    def tables(self, evaluated: bool = False) -> dict[str, Any]:
        """`evaluated` adds advantage and visits."""
        names = ("values", "q", "policy", *(("advantage", "visits") if evaluated else ()))
        return {name: getattr(self, name) for name in names}

    def to_dict(self, evaluated: bool = False) -> dict[str, Any]:
        """The fields of the JSON form."""
        tables = self.tables(evaluated) | {"signs": self.signs}
        return self.summary() | tables | {"by_keys": by_keys(self.key_colors, tables)}

    def _chain(self) -> Chain:
        return Chain(self.mdp, self.state_policy)

    def __repr__(self) -> str:
        return f"<Solution: {self.rows} x {self.cols}, start value {self.start_value:.6g}>"


class _Evaluation(Solution):
    def __init__(self, optimal: Solution, policy: Floats) -> None:
        super().__init__(optimal.mdp)
        self._optimal, self._policy = optimal, policy

    @cached_property
    def optimum(self) -> Optimum:
        return self._optimal.optimum

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        return self._optimal.diagnostics

    @cached_property
    def state_policy(self) -> Floats:
        return self._policy

    @cached_property
    def state_values(self) -> Floats:
        return self._chain().values()

    @cached_property
    def state_q(self) -> Floats:
        return look_ahead(self.mdp, self.state_values)
