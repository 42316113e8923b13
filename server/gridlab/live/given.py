"""Tables and episodes that were learned elsewhere, in the forms that any run has."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from rlcore import World
from rlcore.agents.algorithm import Tables
from rlcore.agents.own import OWN
from rlcore.arrays import Floats, Records
from rlcore.exact.grade import Grade, Judge
from rlcore.exact.marking import Marking, mark_tables
from rlcore.exact.optimal import best_actions, look_ahead
from rlcore.mdp.actions import Order, OrderLike
from rlcore.mdp.model import MDP
from rlcore.mdp.policies import read_greedy, read_policy, read_q, read_values
from rlcore.mdp.sampling import KEPT_EPISODES
from rlcore.mdp.shapes import grid_shape
from rlcore.mdp.tables import row_max, share
from rlcore.runs.buckets import Buckets
from rlcore.runs.records import Capture, Curves, History
from rlcore.runs.snapshot import Snapshot
from rlcore.runs.spec import Spec


def own_spec(world: World, is_one_table: bool = False) -> Spec:
    """A table that is graded by itself has a budget of no steps."""
    steps = 0 if is_one_table else None
    return Spec(world=world, algorithm=OWN.id, params={}, seed=0, steps=steps, episodes=None)


@dataclass(frozen=True)
class Given:
    """A user's tables by state, in the world's order of actions. `order` is the user's."""

    policy: Floats
    q: Floats | None
    values: Floats | None
    order: Order

    @classmethod
    def read(
        cls, mdp: MDP, moves: OrderLike, policy: Any = None, q: Any = None, values: Any = None
    ) -> Self:
        """As `rlcore.grade` reads them, but without a solve. With no table, a blank."""
        order = Order.read(mdp.world.moves, moves)
        values = None if values is None else read_values(mdp, values)
        if policy is not None or (q is None and values is None):
            policy = read_policy(mdp, "uniform" if policy is None else policy, order=order)
        elif q is None:
            policy = share(best_actions(look_ahead(mdp, values)))
        else:
            policy = read_greedy(mdp, q, order)
        q = None if q is None else read_q(mdp, q, order)
        return cls(policy, q, row_max(q) if values is None and q is not None else values, order)


class GivenSnapshot(Snapshot):
    """Its metrics tell viewers what it was given, and whether `steps` counts moves."""

    def __init__(
        self,
        spec: Spec,
        judge: Judge,
        given: Given,
        steps: int = 0,
        episodes: int = 0,
        has_lengths: bool = False,
    ) -> None:
        values = np.full(judge.mdp.n_states, np.nan) if given.values is None else given.values
        q = None if given.q is None else np.where(np.isfinite(given.q), given.q, np.nan)
        metrics = {
            "has_q": q is not None,
            "has_values": given.values is not None,
            "has_lengths": has_lengths,
            "moves": ", ".join(given.order.given),
        }
        tables = Tables(values, q, given.policy, given.policy)
        super().__init__(spec, Capture(steps, tables, metrics, spec.era_at(steps), episodes), judge)
        self._given = given

    @cached_property
    def marking(self) -> Marking:
        order, values = self._given.order, self._given.values
        policy = self._given.policy[:, np.argsort(order.columns)]  # in the user's order again
        # In the grid's shape, as a flat table could pass for one by observation.
        shape = grid_shape(self.mdp)
        policy, values = (
            policy.reshape(*shape, -1),
            None if values is None else values.reshape(shape),
        )
        return mark_tables(self.judge.solution, policy=policy, values=values, moves=order.given)

    @cached_property
    def grade(self) -> Grade:
        return self.marking.grade

    @cached_property
    def advice(self) -> str | None:
        """That its actions seem to be in another order, if they do."""
        return self.marking.notes[0] if self.marking.better_moves else None


class _ResumedBuckets(Buckets):
    def __init__(self, buckets: Records | None) -> None:
        super().__init__()
        if buckets is not None and len(buckets):
            self._buckets[: len(buckets)] = buckets
            self._used, self._width = len(buckets), int(buckets[0]["count"])


def with_episodes(history: History, returns: list[float], lengths: list[int]) -> History:
    buckets = _ResumedBuckets(history.curves.episodes)
    buckets.extend(np.array(returns, np.float64), np.array(lengths, np.float64))
    every_return = np.concatenate([history.returns, returns])
    every_length = np.concatenate([history.lengths, np.array(lengths, np.int64)])
    dropped = max(0, len(every_return) - KEPT_EPISODES)
    kept = every_return[dropped:], every_length[dropped:]
    return History(Curves(buckets.read()), history.first_episode + dropped, *kept)


def episodes_in(history: History) -> int:
    return history.first_episode - 1 + len(history.returns)
