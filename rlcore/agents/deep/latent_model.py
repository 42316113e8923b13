"""MuZero's three networks. Nothing says what a latent state means: the losses alone shape it.

    representation   s⁰ = h(o)
    dynamics         rᵏ, endᵏ, sᵏ = g(sᵏ⁻¹, aᵏ)
    prediction       pᵏ, vᵏ = f(sᵏ)

The dynamics have a block of outputs for each action, and give the change in the latent state.
"""

from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import layer_norm

from rlcore.agents.algorithm import Task
from rlcore.agents.deep.latent_search import (
    CHANGE,
    END,
    FIRST_END,
    LOGITS,
    REWARD,
    TINY,
    VALUE,
    Model,
)
from rlcore.agents.deep.losses import take
from rlcore.agents.deep.network import LEAK, Network
from rlcore.arrays import Ints

UNITS = 10  # how many of the networks' units of reward make the scale of values
# Any faster, and all observations are drawn to one latent state before the dynamics are learned.
REPRESENTATION_PACE = 0.03


class Unrolled(NamedTuple):
    """What the model expects of K moves from each of B latent states."""

    latents: Tensor  # [K + 1, B, D]
    values: Tensor  # [K + 1, B]
    logits: Tensor  # [K + 1, B, A]
    rewards: Tensor  # [K, B]
    end_logits: Tensor  # [K, B]


def standardized(latents: Tensor) -> Tensor:
    """Mean 0 and variance 1, so that no number of imagined moves can blow a latent state up."""
    return layer_norm(latents, latents.shape[-1:], eps=TINY)


class LatentModel:
    def __init__(self, params: Any, task: Task, rng: np.random.Generator) -> None:
        size, hidden, is_one_hot = params.latent_size, params.hidden, params.input == "one_hot"
        self.n_actions, self.unit = task.n_actions, params.value_scale / UNITS
        self.representation = Network(
            task.shape, [*hidden, size], rng, is_one_hot=is_one_hot, is_blank=False
        )
        self.dynamics = Network(size, [*hidden, task.n_actions * (CHANGE + size)], rng)
        self.prediction = Network(size, [*hidden, LOGITS + task.n_actions], rng)

    def represent(self, rows: Ints, is_tracked: bool = False) -> Tensor:
        """[len(rows), D]"""
        network = self.representation
        return standardized(network.track(rows) if is_tracked else network(rows))

    def unroll(self, latent: Tensor, actions: Ints) -> Unrolled:
        """From `latent` [B, D], by `actions` [K, B]."""
        latents, blocks, each = [latent], [], np.arange(len(latent))
        for action in actions:
            outputs = self.dynamics.apply(latent).unflatten(1, (self.n_actions, -1))
            block, change = take(outputs, each, action).tensor_split([CHANGE], 1)
            latent = standardized(latent + change)
            blocks.append(block)
            latents.append(latent)
            # The same number with half the gradient, so that long unrolls do not swell it.
            latent = latent.lerp(latent.detach(), 0.5)
        path, moved = torch.stack(latents), torch.stack(blocks)
        said = self.prediction.apply(path.flatten(0, 1)).unflatten(0, path.shape[:2])
        values, rewards = self.unit * said[..., VALUE], self.unit * moved[..., REWARD]
        return Unrolled(path, values, said[..., LOGITS:], rewards, moved[..., END] + FIRST_END)

    def descend(self, rate: float) -> None:
        self.representation.descend(rate * REPRESENTATION_PACE)
        self.dynamics.descend(rate)
        self.prediction.descend(rate)

    def for_search(self, gamma: float) -> Model:
        return Model(*self.dynamics.flat(), *self.prediction.flat(), LEAK, self.unit, float(gamma))
