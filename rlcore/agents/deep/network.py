"""A multilayer perceptron over observations, with its optimiser.

A one-hot input times a matrix is a row of that matrix, so the first layer is a lookup. That row is
the observation's own: it moves faster than the shared weights, so that a lesson about one cell does
not spill over all the others. With coordinates every weight is shared, and spilling is the point.
"""

import copy
import itertools
import math
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import leaky_relu, leaky_relu_

from rlcore.agents.deep.adam import WEIGHT, step_rows
from rlcore.arrays import Ints, Singles
from rlcore.validation import TrainingError

OWN_ROW_PACE = 100
LEAK = 0.03  # with none, a cell whose units all fall silent would never learn again
FIRST_NOISE = 0.5  # σ₀ of Fortunato et al. (2018)
BLOW_UP = "Training blew up: the network's weights grew without bound. Lower the learning rate."
_ONLY_ROW = np.zeros(1, np.int64)


def coordinates(shape: tuple[int, int, int]) -> Singles:
    """[S, 2 + keys] Row and column, from −1 to 1 along the longer side; and ±1 for each key."""
    held, row, col = np.indices(shape).reshape(3, -1)
    reach = max(shape[1] - 1, shape[2] - 1, 1)
    places = [(2 * row + 1 - shape[1]) / reach, (2 * col + 1 - shape[2]) / reach]
    keys = [2 * (held >> bit & 1) - 1 for bit in range(shape[0].bit_length() - 1)]
    return np.stack(places + keys, axis=1, dtype=np.float32)


class Network:
    """Its outputs start at 0 if it `is_blank`, and are multiplied by `scale`.

    `loss_scale` is its loss's size. With a number for a `shape` it takes no observations, but
    vectors of that length: see `apply`.
    """

    def __init__(
        self,
        shape: tuple[int, int, int] | int,
        widths: list[int],
        rng: np.random.Generator,
        *,
        is_one_hot: bool = True,
        scale: float = 1.0,
        loss_scale: float = 1.0,
        is_noisy: bool = False,
        is_blank: bool = True,
    ) -> None:
        self.is_one_hot = is_one_hot and not isinstance(shape, int)
        self.scale, self.loss_scale = scale, loss_scale
        if isinstance(shape, int):
            inputs, widths = np.zeros((0, shape), np.float32), [shape, *widths]
        elif is_one_hot:
            inputs = rng.standard_normal((math.prod(shape), widths[0]), np.float32)
        else:
            inputs = coordinates(shape)
            widths = [inputs.shape[1], *widths]
        parts: list[np.ndarray] = []
        for fan_in, fan_out in itertools.pairwise(widths[:-1]):
            # Biases spread the first layer's creases over the grid.
            is_first = not (self.is_one_hot or parts or isinstance(shape, int))
            matrix = rng.normal(0, math.sqrt(2 / fan_in) * (1 + is_first), (fan_in, fan_out))
            parts += [matrix, rng.normal(0, float(is_first), fan_out)]
        last = np.zeros(widths[-2:]) if is_blank else rng.normal(0, widths[-2] ** -0.5, widths[-2:])
        parts += [last, np.zeros(widths[-1])]
        if is_noisy:
            parts += [np.full_like(part, FIRST_NOISE / widths[-2]) for part in parts[-2:]]
        self._shapes, self.is_noisy = [part.shape for part in parts], is_noisy
        shared = np.concatenate([part.ravel() for part in parts], dtype=np.float32)
        # Each is [3, R, C]: the weights, then Adam's two running means.
        self._inputs = _with_means(inputs) if self.is_one_hot else inputs[None]
        self._shared = _with_means(shared[None])
        self._row_clocks, self._clock = np.zeros(len(inputs), np.int64), np.zeros(1, np.int64)
        self._answers: Singles | None = None
        self._is_known = np.zeros(len(inputs), bool)
        self.noise: tuple[Singles, Singles] | None = None
        self._bind()

    def _bind(self) -> None:
        # torch aligns its own memory. The order of a sum can depend on that, and so its last bit.
        self._shared = torch.from_numpy(self._shared).clone().numpy()
        flat = torch.from_numpy(self._shared[WEIGHT, 0])
        gradient, sizes = torch.zeros_like(flat), [math.prod(shape) for shape in self._shapes]
        self._table, self._gradient = torch.from_numpy(self._inputs[WEIGHT]), gradient.numpy()[None]
        self._plain = [p.view(s) for p, s in zip(flat.split(sizes), self._shapes, strict=True)]
        self._leaves = [part.detach().requires_grad_() for part in self._plain]
        for leaf, part in zip(self._leaves, gradient.split(sizes), strict=True):
            leaf.grad = part.view(leaf.shape)
        self._tracked: tuple[Ints, Tensor] | None = None

    def __getstate__(self) -> dict[str, Any]:
        views = ("_table", "_gradient", "_plain", "_leaves", "_tracked")
        return {name: value for name, value in vars(self).items() if name not in views}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._bind()

    def __call__(self, rows: Ints, with_noise: bool = True) -> Tensor:
        """[len(rows), outputs], with no gradient."""
        return self.run([self._look_up(rows), *self._plain], with_noise)

    def track(self, rows: Ints) -> Tensor:
        """The same, for a loss: call its `backward`, then `descend`."""
        weights = self.weights(rows)
        self._tracked = rows, weights[0]
        return self.run(weights)

    def apply(self, vectors: Tensor) -> Tensor:
        """As `track`, for a network that takes vectors. A loss may use it many times."""
        return self.run([vectors, *self._leaves])

    def flat(self) -> tuple[Singles, Ints]:
        """For a kernel: a view of each matrix and bias, end to end; and the layers' widths."""
        widths = [self._shapes[0][0], *(shape[0] for shape in self._shapes[1::2])]
        return self._shared[WEIGHT, 0], np.array(widths)

    def weights(self, rows: Ints) -> list[Tensor]:
        """All that the outputs for these rows depend on: their inputs, then each layer's parts."""
        return [self._look_up(rows).requires_grad_(self.is_one_hot), *self._leaves]

    def run(self, weights: list[Tensor], with_noise: bool = True) -> Tensor:
        x, *parts = weights
        x = leaky_relu(x, LEAK) if self.is_one_hot else x
        last = len(parts) - (4 if self.is_noisy else 2)
        for layer in range(0, last, 2):
            x = leaky_relu_(torch.addmm(parts[layer + 1], x, parts[layer]), LEAK)
        matrix, bias, *spreads = parts[last:]
        if with_noise and self.noise:
            matrix = matrix.addcmul(spreads[0], torch.from_numpy(self.noise[0]))
            bias = bias.addcmul(spreads[1], torch.from_numpy(self.noise[1]))
        return torch.addmm(bias, x, matrix, beta=self.scale, alpha=self.scale)

    def shake(self, rng: np.random.Generator) -> None:
        """Draw new noise for the last layer: a number for each input times one for each output."""
        if self.is_noisy:
            fan_in, fan_out = self._shapes[-2]
            draws = rng.standard_normal(fan_in + fan_out, np.float32)
            draws = np.copysign(np.sqrt(np.abs(draws)), draws)
            self.noise = draws[:fan_in, None] * draws[fan_in:], draws[fan_in:]

    def descend(self, rate: float) -> None:
        tracked, self._tracked, scale = self._tracked, None, self.loss_scale
        wild = step_rows(self._shared, self._clock, _ONLY_ROW, self._gradient, scale, rate)
        if tracked and tracked[1].grad is not None:
            rows, gradient, pace = tracked[0], tracked[1].grad.numpy(), rate * OWN_ROW_PACE
            wild += step_rows(self._inputs, self._row_clocks, rows, gradient, scale, pace)
        if wild:
            raise TrainingError(BLOW_UP)

    def assign(self, rows: Ints, weights: list[Tensor]) -> None:
        """Take these in place of `weights(rows)`."""
        self._table[torch.from_numpy(rows)] = weights[0]
        for own, given in zip(self._plain, weights[1:], strict=True):
            own.copy_(given)

    def frozen(self) -> Self:
        """A copy to serve as a target network. It has no optimiser."""
        twin = copy.copy(self)
        twin._inputs, twin._shared = self._inputs[:1].copy(), self._shared[:1]
        twin._is_known = self._is_known.copy()
        twin._bind()
        return twin

    def recall(self, rows: Ints) -> Tensor:
        """As a call, for a target network: it works out a row once, until it next follows."""
        if self.noise:
            return self(rows)
        if self._answers is None:
            self._answers = np.zeros((len(self._is_known), self._shapes[-1][0]), np.float32)
        if not self._is_known[rows].all():
            self._answers[rows], self._is_known[rows] = self(rows).numpy(), True
        return torch.from_numpy(self._answers[rows])

    def follow(self, leader: Self, share: float = 1.0, rows: Ints | slice = slice(None)) -> None:
        """Move this share of the way to the leader's weights; of the inputs, only these rows."""
        shared, inputs = self._shared[WEIGHT], self._inputs[WEIGHT]
        self._is_known[:] = False
        shared += share * (leader._shared[WEIGHT] - shared)
        if share == 1:
            inputs[rows] = leader._inputs[WEIGHT, rows]
        else:
            inputs[rows] += share * (leader._inputs[WEIGHT, rows] - inputs[rows])

    def _look_up(self, rows: Ints) -> Tensor:
        return self._table.index_select(0, torch.from_numpy(rows))


def _with_means(weights: Singles) -> Singles:
    return np.stack([weights, np.zeros_like(weights), np.zeros_like(weights)])
