"""Running a network inside a kernel, from its weights as `Network.flat` gives them.

One small layer takes torch twenty times as long to start as to work out.
"""

import numpy as np

from rlcore.arrays import Ints, Singles
from rlcore.kernels import inline, subroutine


@subroutine
def run_layers(
    weights: Singles,
    widths: Ints,
    leak: float,
    given: Singles,
    scratch: Singles,
    first: int,
    count: int,
) -> None:
    """Leave `count` of a network's outputs, from the `first` on, in `scratch[0]`."""
    at, last = 0, len(widths) - 2
    for layer in range(last + 1):
        fan_in, fan_out = widths[layer], widths[layer + 1]
        skipped, width = (first, count) if layer == last else (0, fan_out)
        sums = scratch[(last - layer) % 2, :width]
        _affine(given, weights[at + skipped :], fan_out, sums)
        if layer < last:
            for column in range(width):
                sums[column] = max(sums[column], np.float32(leak) * sums[column])
        given, at = sums, at + (fan_in + 1) * fan_out


@inline
def _affine(given: Singles, rows: Singles, stride: int, sums: Singles) -> None:
    """given · matrix + bias, where the bias is the row after the matrix."""
    bias, whole = rows[len(given) * stride :], len(given) // 4 * 4
    for column in range(len(sums)):
        sums[column] = bias[column]
    # Four rows at a time, so that the sums are loaded and stored a quarter as often.
    for row in range(0, whole, 4):
        a, b = rows[row * stride :], rows[(row + 1) * stride :]
        c, d = rows[(row + 2) * stride :], rows[(row + 3) * stride :]
        w, x, y, z = given[row], given[row + 1], given[row + 2], given[row + 3]
        for column in range(len(sums)):
            sums[column] += (w * a[column] + x * b[column]) + (y * c[column] + z * d[column])
    for row in range(whole, len(given)):
        a, w = rows[row * stride :], given[row]
        for column in range(len(sums)):
            sums[column] += w * a[column]
