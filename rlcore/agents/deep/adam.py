"""Adam (Kingma & Ba 2015), a row at a time.

A one-hot input gives the first layer a row of weights for each observation. Only the rows in a
batch have a gradient, so only they are stepped, each by its own clock: an update then costs the
same in any world. torch's sparse optimiser would take longer than all the rest of an update.
"""

import numpy as np

from rlcore.arrays import Ints, Singles
from rlcore.kernels import kernel

MEAN_DECAY, SQUARE_DECAY, EPSILON = 0.9, 0.99, 1e-6
LARGEST_WEIGHT = 1e3  # below this, no output of the largest network can overflow
WEIGHT, MEAN, SQUARE = range(3)


@kernel
def step_rows(
    memory: Singles,  # [3, R, C] the weights, and running means of the gradient and its square
    clocks: Ints,  # [R]
    rows: Ints,  # [B]
    gradients: Singles,  # [B, C], left at 0
    loss_scale: float,
    rate: float,
) -> int:
    """Returns how many weights would have grown too large or become NaN. Those stay as they are."""
    single, wild = np.float32, 0
    keep_mean, keep_square, unit = single(MEAN_DECAY), single(SQUARE_DECAY), single(1 / loss_scale)
    for index in range(len(rows)):
        row = rows[index]
        clocks[row] += 1
        weights, means, squares = memory[WEIGHT, row], memory[MEAN, row], memory[SQUARE, row]
        given, clock = gradients[index], float(clocks[row])
        stride = single(rate / (1 - MEAN_DECAY**clock))
        unbias = single(1 / (1 - SQUARE_DECAY**clock))
        for column in range(len(weights)):
            # The nudge keeps an idle weight's means from becoming subnormal, which is slow.
            gradient = given[column] * unit + single(1e-16)
            mean = gradient + keep_mean * (means[column] - gradient)
            square = gradient * gradient + keep_square * (squares[column] - gradient * gradient)
            old = weights[column]
            new = old - stride * mean / (np.sqrt(square * unbias) + single(EPSILON))
            is_tame = abs(new) < single(LARGEST_WEIGHT)
            weights[column] = new if is_tame else old
            means[column], squares[column], given[column] = mean, square, 0
            wild += not is_tame
    return wild
