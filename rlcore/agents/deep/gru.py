"""A gated recurrent unit (Cho et al. 2014): a memory h that learns what to keep.

    r = σ(W_r x + U_r h)        how much of the memory to consult
    z = σ(W_z x + U_z h)        how much of it to keep
    h′ = z h + (1 − z) tanh(W x + r U h)

The input x is the reading and the last action, each one-hot.
"""

import numpy as np
import torch
from torch import Tensor

from rlcore.agents.deep.network import Network
from rlcore.arrays import Ints
from rlcore.mdp.senses import BEGINS

INPUT_PACE = 4.0  # only two inputs are ever on, so each must count for more
MOST_KEPT = 3.0  # the largest bias of z at first: such a unit keeps 95% at each step


def remember(drive: Tensor, recalled: Tensor, memory: Tensor) -> Tensor:
    """h′, from W x and U h, which are [B, 3 H], and h."""
    sizes = [2 * memory.shape[1], memory.shape[1]]
    (gates_x, fresh_x), (gates_h, fresh_h) = drive.split(sizes, 1), recalled.split(sizes, 1)
    reset, keep = (gates_x + gates_h).sigmoid().chunk(2, 1)
    return torch.lerp(fresh_x.addcmul(reset, fresh_h).tanh(), memory, keep)


class GRU:
    def __init__(
        self, n_readings: int, n_actions: int, size: int, rng: np.random.Generator, scale: float
    ) -> None:
        """`scale` is its loss's size."""
        self.shape = n_readings, n_actions - BEGINS
        readings, actions = np.indices(self.shape).reshape(2, -1)
        one_hots = np.eye(n_readings)[readings], np.eye(self.shape[1])[actions]
        self._every_input = np.hstack(one_hots, dtype=np.float32)
        # Its units start out forgetting at many different rates.
        self._bias = np.zeros(3 * size, np.float32)
        self._bias[size : 2 * size] = np.linspace(0, MOST_KEPT, size)
        self.inputs = Network(
            sum(self.shape), [3 * size], rng, scale=INPUT_PACE, loss_scale=scale, is_blank=False
        )
        self.gates = Network(size, [3 * size], rng, loss_scale=scale, is_blank=False)

    def drives(self) -> Tensor:
        """[readings, 1 + A, 3 H] W x for every input that there can be."""
        drives = self.inputs.apply(torch.tensor(self._every_input)) + torch.tensor(self._bias)
        return drives.view(*self.shape, -1)

    def unroll(
        self, memory: Tensor, readings: Ints, last_actions: Ints, sizes: list[int]
    ) -> Tensor:
        """[sum(sizes), H] The memory after each input of some sequences, from a `memory` for each.

        The inputs are packed: every sequence's first, then the second of each that has one, and so
        on, the longest sequence first. `sizes` says how many there are each time.
        """
        kinds = np.ravel_multi_index((readings, last_actions - BEGINS), self.shape)
        memories = []
        for drive in self.drives().flatten(0, 1).index_select(0, torch.tensor(kinds)).split(sizes):
            memory = memory[: len(drive)] if len(drive) < len(memory) else memory
            memories.append(memory := remember(drive, self.gates.apply(memory), memory))
        return torch.cat(memories)

    def descend(self, rate: float) -> None:
        self.inputs.descend(rate)
        self.gates.descend(rate)
