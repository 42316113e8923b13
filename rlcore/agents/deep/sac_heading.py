"""Soft actor-critic with a continuous action: a heading, drawn from a squashed Gaussian.

    stick = tanh(μ + σ ξ),    ξ ~ N(0, 1) on each of two axes;    heading = the way that it leans

One squashed angle would have two ends, and a policy could be trapped against either. The gradient
passes through the heading into the critic. A critic gives a value at each of the eight compass
points, and Q at any heading lies on the line between the two nearest.
"""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor

from rlcore.agents.algorithm import Task
from rlcore.agents.deep.acting import Moves
from rlcore.agents.deep.learner import floats
from rlcore.agents.deep.sac import SAC
from rlcore.arrays import Floats, Ints
from rlcore.mdp.headings import mix

POINTS, DRAWS = 8, 8
LOG_SPREADS = -5.0, 0.0
NARROWING = 0.02  # what fading leaves of the width that the target entropy stands for


def _even_noise(count: int) -> Tensor:
    """[count, 2] Equally likely values of ξ, laid out as the seeds of a sunflower."""
    numbers = torch.arange(count) + 0.5
    radius, angle = (-2 * (numbers / count).log()).sqrt(), numbers * math.pi * (3 - math.sqrt(5))
    return torch.stack([radius * angle.sin(), radius * angle.cos()], 1)


EVEN_NOISE = _even_noise(64)


def gaussian(actor: Tensor) -> tuple[Tensor, Tensor]:
    """[rows, 1, 2] μ and log σ. Outputs of 0 give headings all round the compass."""
    mean, raw = torch.split(actor[:, None], 2, 2)
    low, high = LOG_SPREADS
    return mean, low + (high - low) * (raw + 3).sigmoid()


def squash(mean: Tensor, log_spread: Tensor, noise: Tensor) -> tuple[Tensor, Tensor]:
    """Sticks [..., 2], and their log density: the Gaussian's, less log tanh′."""
    raw = mean + log_spread.exp() * noise
    log_slope = 2 * (math.log(2) - raw - torch.nn.functional.softplus(-2 * raw))
    log_density = -(noise**2 + math.log(math.tau)) / 2 - log_spread - log_slope
    return raw.tanh(), log_density.sum(-1)


def heading_of(sticks: Tensor) -> Tensor:
    return torch.atan2(*sticks.unbind(-1)) / math.tau


def between_points(critic: Tensor, headings: Tensor) -> Tensor:
    """[rows, K] Q at these headings, from the values [rows, 8] at the compass points."""
    places = headings * POINTS
    before = places.detach().floor()
    point = before.long()
    left, right = critic.gather(1, point % POINTS), critic.gather(1, (point + 1) % POINTS)
    return left.lerp(right, places - before)


class HeadingSAC(SAC):
    def __init__(self, params: Any, task: Task) -> None:
        super().__init__(params, task, widths=(4, POINTS))

    def expect(self, actor: Tensor, *critics: Tensor) -> tuple[Tensor, ...]:
        noise = self.rng.standard_normal((len(actor), DRAWS, 2), np.float32)
        sticks, log_density = squash(*gaussian(actor), torch.from_numpy(noise))
        headings = heading_of(sticks)
        return -log_density.mean(1), *(between_points(q, headings).mean(1) for q in critics)

    def judge(self, critic: Tensor, here: Ints, moves: Moves) -> Tensor:
        rows = critic.index_select(0, torch.from_numpy(here))
        return between_points(rows, torch.from_numpy(moves.heading[:, None]))[:, 0]

    def target_entropy(self) -> float:
        """That of an even spread over this share of each axis."""
        return 2 * math.log(2 * self.params.target_entropy * NARROWING**self.progress)

    def rehearse(self, rows: Ints) -> None:
        super().rehearse(rows)
        mean, log_spread = gaussian(self.actor(rows))
        self.habits.aims[rows] = floats(torch.cat([mean, log_spread.exp()], 1))

    def chances(self, rows: Ints) -> Floats:
        mean, log_spread = gaussian(self.actor(rows))
        return self._moves(mean + log_spread.exp() * EVEN_NOISE)

    def answer(self, actor: Tensor, critic: Tensor) -> tuple[Floats, Floats, Floats]:
        """Its answer is the heading without noise, as the mix of moves that the world makes it."""
        mean, log_spread = gaussian(actor)
        q = floats(critic).take(np.rint(self.habits.bearings * POINTS).astype(int), axis=1)
        return self._moves(mean), q, floats(-squash(mean, log_spread, EVEN_NOISE)[1].mean(1))

    def _moves(self, raw: Tensor) -> Floats:
        return mix(self.habits.bearings, floats(heading_of(raw.tanh())))
