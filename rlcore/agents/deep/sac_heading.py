"""Soft actor-critic with a continuous action: a heading, drawn from a squashed Gaussian.

    heading = tanh(μ + σ ξ),    ξ ~ N(0, 1)

The gradient passes through the heading into the critic. A critic gives a value at each of the eight
compass points, and Q at any heading lies on the line between the two nearest.
"""

import math
from typing import Any

import numpy as np
import torch
from scipy.special import ndtri
from torch import Tensor

from rlcore.agents.algorithm import Task
from rlcore.agents.deep.acting import TURNS, Moves
from rlcore.agents.deep.learner import floats
from rlcore.agents.deep.sac import SAC
from rlcore.arrays import Floats, Ints
from rlcore.mdp.headings import mix

POINTS, DRAWS = 8, 8
LOG_SPREADS = -6.0, 0.5
QUANTILES = ndtri((np.arange(32) + 0.5) / 32)  # equally likely values of ξ
NARROWING = 0.03  # what fading leaves of the spread that the target entropy stands for


def gaussian(actor: Tensor) -> tuple[Tensor, Tensor]:
    """[rows, 1] μ and log σ. Outputs of 0 give headings all round the compass."""
    mean, raw = actor.split(1, 1)
    low, high = LOG_SPREADS
    return mean / 4, low + (high - low) * (raw + 1.5).sigmoid()


def squash(mean: Tensor, log_spread: Tensor, noise: Tensor) -> tuple[Tensor, Tensor]:
    """Draws in (−1, 1), and their log density: the Gaussian's, less log tanh′."""
    raw = mean + log_spread.exp() * noise
    log_slope = 2 * (math.log(2) - raw - torch.nn.functional.softplus(-2 * raw))
    return raw.tanh(), -(noise**2 + math.log(2 * math.pi)) / 2 - log_spread - log_slope


def between_points(critic: Tensor, headings: Tensor) -> Tensor:
    """[rows, K] Q at these headings, from the values [rows, 8] at the compass points."""
    places = headings * POINTS
    before = places.detach().floor()
    point = before.long()
    left, right = critic.gather(1, point % POINTS), critic.gather(1, (point + 1) % POINTS)
    return left.lerp(right, places - before)


class HeadingSAC(SAC):
    def __init__(self, params: Any, task: Task) -> None:
        super().__init__(params, task, widths=(2, POINTS))

    def expect(self, actor: Tensor, *critics: Tensor) -> tuple[Tensor, ...]:
        noise = self.rng.standard_normal((len(actor), DRAWS), np.float32)
        draws, log_density = squash(*gaussian(actor), torch.from_numpy(noise))
        means = (between_points(table, TURNS * draws).mean(1) for table in critics)
        return -log_density.mean(1), *means

    def judge(self, critic: Tensor, here: Ints, moves: Moves) -> Tensor:
        rows = critic.index_select(0, torch.from_numpy(here))
        return between_points(rows, torch.from_numpy(moves.heading[:, None]))[:, 0]

    def target_entropy(self) -> float:
        """That of an even spread over this share of the full range."""
        return math.log(2 * self.params.target_entropy * NARROWING**self.progress)

    def aims(self, actor: Tensor) -> Floats:
        mean, log_spread = gaussian(actor)
        return floats(torch.cat([mean, log_spread.exp()], 1))

    def rehearse(self, rows: Ints) -> None:
        super().rehearse(rows)
        self.habits.aims[rows] = self.aims(self.actor(rows))

    def chances(self, rows: Ints) -> Floats:
        aims = self.aims(self.actor(rows))
        return mix(self.habits.bearings, TURNS * np.tanh(aims[:, :1] + aims[:, 1:] * QUANTILES))

    def answer(self, actor: Tensor, critic: Tensor) -> tuple[Floats, Floats, Floats]:
        """Its answer is the heading without noise, as the mix of moves that the world makes it."""
        bearings, noise = self.habits.bearings, torch.from_numpy(QUANTILES).float()
        policy = mix(bearings, TURNS * np.tanh(self.aims(actor)[:, :1]))
        q = floats(critic)[:, np.rint(bearings * POINTS).astype(int)].copy()
        return policy, q, floats(-squash(*gaussian(actor), noise)[1].mean(1))
