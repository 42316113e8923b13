"""Solve a Markov chain's linear system, (I − γP) x = b, by sparse elimination.

A poor policy on ice may need 10^20 steps to end. A general solver finds each pivot as one minus
the chance of coming back, which is then all rounding error: its chances of success fall outside
[0, 1]. Here the pivot is the sum of the chances of going elsewhere, so nothing is ever subtracted
(Grassmann, Taksar & Heyman 1985), and the answer keeps its digits however long episodes are.
"""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.exact import abandon
from rlcore.exact.graph import Graph
from rlcore.kernels import inline, kernel

NEGLIGIBLE = 1e-290  # smaller chances are dropped before they underflow
WORK_PER_CALL = 20_000_000
SMALL = 128  # with fewer states or cells than this, a good order saves less than it costs


class _Triangle(NamedTuple):
    """Row i holds entries `first[i]` up to `first[i + 1]`."""

    first: Ints
    column: Ints
    value: Floats

    def grown(self, row: int) -> _Triangle:
        """With room for one more full row after `row`."""
        needed = self.first[row] + len(self.first)
        if len(self.value) and needed > len(self.value):
            for array in (self.column, self.value):
                array.resize(needed * 3 // 2, refcheck=False)
        return self


class _Scratch(NamedTuple):
    weight: Floats  # [n] the row being reduced; 0 where it has no entry
    heap: Ints  # its columns left of the diagonal
    later: Ints  # and those right of it


class Elimination:
    """The system of the `live` states; a chain that leaves them has stopped.

    `shape` is the grid's. `gains` [S] is the right-hand side. `visits` needs `keep_lower`, which
    doubles the memory.
    """

    def __init__(
        self,
        chain: Graph,
        gamma: float,
        live: Bools,
        shape: tuple[int, int],
        gains: Floats,
        keep_lower: bool = False,
    ) -> None:
        self._order = order = _dissect(chain, np.flatnonzero(live), *shape)
        self._n_states, n = chain.n_states, len(order)
        rank = np.full(len(live), n, np.uint32)
        rank[order] = np.arange(n)
        self._upper, self._lower = _triangle(n, 8 * n), _triangle(n, 8 * n * keep_lower)
        self._pivot, self._reduced, leak = np.empty(n), gains[order], np.empty(n)
        scratch = _Scratch(np.zeros(n), np.empty(n, np.uint32), np.empty(n, np.uint32))
        row = 0
        while row < n:
            abandon.check()
            row = _eliminate(
                (chain.first, chain.next_state, chain.probability, order, rank),
                gamma,
                (self._upper.grown(row), self._lower.grown(row), self._pivot, leak, self._reduced),
                scratch,
                row,
            )

    def solution(self) -> Floats:
        """[S] x, which is 0 outside the live states."""
        ranked = self._reduced.copy()
        _substitute(self._upper, ranked)
        return self._by_state(ranked)

    def visits(self, start: Floats) -> Floats:
        """[S] The solution of d (I − γP) = start."""
        ranked = start[self._order]
        _substitute_transposed(self._upper, self._lower, self._pivot, ranked)
        return self._by_state(ranked)

    def _by_state(self, ranked: Floats) -> Floats:
        table = np.zeros(self._n_states)
        table[self._order] = ranked
        return table


def _triangle(n: int, size: int) -> _Triangle:
    return _Triangle(np.zeros(n + 1, np.int64), np.empty(size, np.uint32), np.empty(size))


def _dissect(chain: Graph, states: Ints, rows: int, cols: int) -> Ints:
    """Nested dissection: halve the grid again and again, and put each border after its halves."""
    if min(len(states), rows * cols) < SMALL:
        return states
    row, col = np.divmod(states, cols)
    code = np.full(len(chain.ends), -1)  # row and column bits interleaved
    code[states] = sum(
        ((row >> bit) & 1) << (2 * bit + 1) | ((col >> bit) & 1) << (2 * bit)
        for bit in range(int(max(row.max(), col.max())).bit_length())
    )
    crossed = np.zeros(len(code), np.int64)
    arrivals = np.bincount(chain.next_state, minlength=len(code))
    _find_borders(chain.first, chain.next_state, code, arrivals, crossed)
    span = (1 << np.frexp(crossed[states])[1].astype(np.int64)) - 1
    return states[np.lexsort((code[states], span, code[states] | span))]


@kernel
def _find_borders(first: Ints, target: Ints, code: Ints, arrivals: Ints, crossed: Ints) -> None:
    """An arrow across a cut puts one of its states on that cut's border."""
    for state in range(len(first) - 1):
        for edge in range(first[state], first[state + 1]):
            other = np.int64(target[edge])
            if code[state] >= 0 and code[other] >= 0:
                # A start below many cliffs, or a portal's exit, answers for all its arrows.
                is_hub = arrivals[other] > 16
                border = other if is_hub or code[other] < code[state] else state
                crossed[border] |= code[state] ^ code[other]


@kernel
def _eliminate(
    system: tuple[Ints, Ints, Floats, Ints, Ints],
    gamma: float,
    factors: tuple[_Triangle, _Triangle, Floats, Floats, Floats],
    scratch: _Scratch,
    start: int,
) -> int:
    """Reduce rows from `start` until space or patience runs out. Returns the next row."""
    first, next_state, probability, order, rank = system
    upper, lower, pivot, leak, gains = factors
    weight, n, work = scratch.weight, len(order), 0
    keep_lower = len(lower.value) > 0
    for row in range(start, n):
        count, lower_count = upper.first[row], lower.first[row]
        is_full = count + n > len(upper.value) or (
            keep_lower and lower_count + n > len(lower.value)
        )
        if is_full or work > WORK_PER_CALL:
            return row
        stops, sizes = 1 - gamma, (0, 0)
        for edge in range(first[order[row]], first[order[row] + 1]):
            column = rank[next_state[edge]]
            if column == n:
                stops += gamma * probability[edge]
            elif gamma * probability[edge] > NEGLIGIBLE:
                sizes = _add(scratch, sizes, row, column, gamma * probability[edge])
        while sizes[0]:  # replace a move to an earlier state by where that state leads
            earlier, sizes = _pop(scratch.heap, sizes[0]), (sizes[0] - 1, sizes[1])
            share, weight[earlier] = weight[earlier], 0.0
            stops += share * leak[earlier]
            gains[row] += share * gains[earlier]
            if keep_lower:
                lower.column[lower_count], lower.value[lower_count] = earlier, share
                lower_count += 1
            for entry in range(
                np.uint64(upper.first[earlier]), np.uint64(upper.first[earlier + 1])
            ):
                column, amount = upper.column[entry], share * upper.value[entry]
                if weight[column]:
                    weight[column] += amount
                elif amount > NEGLIGIBLE:
                    sizes = _add(scratch, sizes, row, column, amount)
            work += upper.first[earlier + 1] - upper.first[earlier]
        weight[row], total = 0.0, stops
        for index in range(sizes[1]):
            total += weight[scratch.later[index]]
        pivot[row] = total = max(total, NEGLIGIBLE)
        leak[row], gains[row] = stops / total, gains[row] / total
        for index in range(sizes[1]):
            column = scratch.later[index]
            upper.column[count + index], upper.value[count + index] = column, weight[column] / total
            weight[column] = 0.0
        upper.first[row + 1], lower.first[row + 1] = count + sizes[1], lower_count
    return n


@inline
def _add(
    scratch: _Scratch, sizes: tuple[int, int], row: int, column: int, amount: float
) -> tuple[int, int]:
    """Add to the row being reduced. `sizes` counts its entries left and right of the diagonal."""
    left, right = sizes
    if not scratch.weight[column]:
        if column < row:
            _push(scratch.heap, left, column)
            left += 1
        elif column > row:
            scratch.later[right] = column
            right += 1
    scratch.weight[column] += amount
    return left, right


@inline
def _push(heap: Ints, size: int, item: int) -> None:
    while size and heap[(size - 1) >> 1] > item:
        heap[size] = heap[(size - 1) >> 1]
        size = (size - 1) >> 1
    heap[size] = item


@inline
def _pop(heap: Ints, size: int) -> int:
    smallest, item, hole = heap[0], heap[size - 1], 0
    while 2 * hole + 2 < size:
        child = 2 * hole + 1
        if child + 2 < size and heap[child + 1] < heap[child]:
            child += 1
        if heap[child] >= item:
            break
        heap[hole], hole = heap[child], child
    heap[hole] = item
    return smallest  # type: ignore[no-any-return]


@kernel
def _substitute(upper: _Triangle, x: Floats) -> None:
    for row in range(len(x) - 1, -1, -1):
        for entry in range(upper.first[row], upper.first[row + 1]):
            x[row] += upper.value[entry] * x[upper.column[entry]]


@kernel
def _substitute_transposed(upper: _Triangle, lower: _Triangle, pivot: Floats, x: Floats) -> None:
    for row in range(len(x)):
        for entry in range(upper.first[row], upper.first[row + 1]):
            x[upper.column[entry]] += upper.value[entry] * x[row]
    for row in range(len(x) - 1, -1, -1):
        x[row] /= pivot[row]
        for entry in range(lower.first[row], lower.first[row + 1]):
            x[lower.column[entry]] += lower.value[entry] * x[row]
