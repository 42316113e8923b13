"""Value iteration with scipy.sparse, on a lake where each move goes three ways evenly."""

import time

import numpy as np
from scipy import sparse

GAMMA, TOLERANCE = 0.99, 1e-6


def with_scipy(ends: np.ndarray, rewards: np.ndarray) -> tuple[float, np.ndarray]:
    """Seconds and values. The grids say which cells end an episode and what entering each pays.

    Building the matrix is not timed.
    """
    side, n = len(ends), ends.size
    rows, cols = np.divmod(np.arange(n, dtype="i4"), side)
    moved = np.stack(
        [
            np.clip(rows + down, 0, side - 1) * side + np.clip(cols + right, 0, side - 1)
            for down, right in ((-1, 0), (0, 1), (1, 0), (0, -1))
        ]
    )
    headings: np.ndarray = (np.arange(4)[:, None] + np.array([-1, 0, 1])) % 4
    landed = moved[headings].transpose(0, 2, 1)  # [A, S, 3]
    acts = ~ends.ravel()
    reward = (rewards.ravel()[landed].mean(axis=2) * acts).ravel()
    weights = GAMMA / 3 * (acts[landed] & acts[:, None])
    first = np.arange(0, landed.size + 1, 3, dtype="i4")
    matrix = sparse.csr_array((weights.ravel(), landed.ravel(), first), (4 * n, n))
    matrix.sum_duplicates()
    matrix.eliminate_zeros()

    began, values = time.perf_counter(), np.zeros(n)
    while True:
        q = matrix @ values
        q += reward
        before, values = values, q.reshape(4, n).max(axis=0)
        if np.abs(values - before).max() < TOLERANCE * (1 - GAMMA) / GAMMA:
            return time.perf_counter() - began, values.reshape(side, side)
