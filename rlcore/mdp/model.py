"""A world as a Markov decision process: flat arrays of outcomes for each state and action.

A state is a cell and the keys held, numbered `(held * rows + row) * cols + col`, walls included. A
*pair* is a state and an action, numbered `state * A + action`. An episode that ends moves to one of
two extra states worth 0: number S after a goal and S + 1 after a pit.
"""

from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from rlcore.arrays import Bools, Floats, Ints
from rlcore.mdp.keys import first_layer
from rlcore.worlds import World
from rlcore.worlds.moves import Cell
from rlcore.worlds.tiles import Kind

KINDS: tuple[Kind, ...] = get_args(Kind)
N_ENDS = 2


class Outcomes(NamedTuple):
    """The outcomes of pair i are entries `first[i]` up to `first[i + 1]` of the other arrays."""

    first: Ints  # [S * A + 1]
    probability: Floats
    next_state: Ints
    reward: Floats
    reward_std: Floats  # empty in a world without noise
    landed: Ints  # the cell where the move ended: a goal, pit or cliff if it entered one
    events: Ints  # the heading after any slip, and the flags of `movement`


@dataclass(frozen=True, eq=False)
class MDP:
    world: World
    outcomes: Outcomes
    expected_reward: Floats  # [S * A]
    intended: Ints  # [S, A] the cell that each action leads to if nothing slips
    kinds: Ints  # [S] indices into KINDS; an open door or a taken key is floor
    starts: Ints

    @property
    def n_states(self) -> int:
        return len(self.kinds)

    @cached_property
    def n_cells(self) -> int:
        return self.world.rows * self.world.cols

    @property
    def shape(self) -> tuple[int, int]:
        return self.world.rows, self.world.cols

    @cached_property
    def key_colors(self) -> list[str]:
        return self.world.key_colors()

    @property
    def n_actions(self) -> int:
        return len(self.world.moves)

    @property
    def gamma(self) -> float:
        return self.world.gamma

    @cached_property
    def open_cells(self) -> int:
        return int(np.count_nonzero(~self.cells_of("wall")[: self.n_cells]))

    @property
    def max_steps(self) -> int:
        return self.world.max_steps or max(200, 20 * self.open_cells)

    @cached_property
    def stands(self) -> Bools:
        """[S] Where the agent can be: not in walls, cliffs or shut doors, nor on a key not held."""
        return ~self.cells_of("wall", "cliff", "door", "key")

    @cached_property
    def acts(self) -> Bools:
        """[S] Where the agent chooses an action: as `stands`, less terminals that pay on entry."""
        bounds = self.outcomes.first[:: self.n_actions]
        return bounds[1:] > bounds[:-1]

    @cached_property
    def acting(self) -> Ints:
        """The same states by number."""
        return np.flatnonzero(self.acts).astype(np.uint32)

    @cached_property
    def is_random(self) -> bool:
        """Whether anything slips, gusts or pays with noise."""
        branches = len(self.outcomes.probability) > len(self.acting) * self.n_actions
        return bool(branches or len(self.outcomes.reward_std))

    def repeated(self, count: int) -> MDP:
        """So many copies with no way between them, numbered as if each were a set of keys."""
        outcomes, n_states = self.outcomes, self.n_states
        copy, following = np.arange(count)[:, None], outcomes.next_state
        first = (outcomes.first[:-1] + copy * len(following)).ravel()
        shifts = np.where(following < n_states, copy, count - 1) * n_states
        tiled = Outcomes._make(np.tile(each, count) for each in outcomes)._replace(
            first=np.append(first, count * len(following)).astype(outcomes.first.dtype),
            next_state=(following + shifts).ravel().astype(following.dtype),
        )
        rest = (
            np.concatenate([each] * count)
            for each in (self.expected_reward, self.intended, self.kinds)
        )
        return MDP(self.world, tiled, *rest, (self.starts + copy * n_states).ravel())  # type: ignore[call-arg, arg-type]

    def arrays(self) -> tuple[NDArray[Any], ...]:
        return *self.outcomes, self.expected_reward, self.intended, self.kinds, self.acting

    @cached_property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in self.arrays())

    def state(self, cell: Cell, held: int = 0) -> int | None:
        """None if the world has no such cell or keys."""
        (row, col), rows, cols = cell, self.world.rows, self.world.cols
        state = (held * rows + row) * cols + col
        return state if 0 <= row < rows and 0 <= col < cols and 0 <= state < self.n_states else None

    def cells_of(self, *kinds: Kind) -> Bools:
        """[S] The states of these kinds."""
        masks: list[Bools] = [self.kinds == KINDS.index(kind) for kind in kinds]
        return reduce(np.logical_or, masks)

    def cell(self, state: int) -> Cell:
        return divmod(int(state) % self.n_cells, self.world.cols)

    def held(self, state: int) -> int:
        return int(state) // self.n_cells

    def cells(self, states: Bools | Ints) -> Ints:
        """[n, 2] The rows and columns of some states, given by number or as a mask."""
        numbers = np.flatnonzero(states) if states.dtype == bool else states
        cells = np.empty((len(numbers), 2), np.int64)
        np.divmod(numbers % self.n_cells, self.world.cols, out=(cells[:, 0], cells[:, 1]))
        return cells

    def on_grid(self, table: Floats | Ints) -> Floats:
        """A table by state as users see it: grid-shaped, NaN where infinite or nobody stands."""
        shown = table[: self.n_states].astype(np.float64)
        shown[np.isinf(shown)] = np.nan
        shown[~self.stands] = np.nan
        return self.shaped(shown)

    def shaped(self, table: NDArray[Any]) -> NDArray[Any]:
        """A table by state in the grid's shape, for no keys held. `layer_of` gives the rest."""
        return first_layer(table.reshape(-1, self.world.rows, self.world.cols, *table.shape[1:]))

    def from_start(self, table: Floats) -> float:
        """The mean of a table over the starts; NaN if there are none or it is not finite."""
        entries = table[self.starts]
        return float(entries.mean()) if len(entries) and np.isfinite(entries).all() else np.nan
