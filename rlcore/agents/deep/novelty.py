"""Three measures of how new a move is. Each is about 1 at first, and falls with experience.

count   1 / √(1 + N(s′))
RND     ‖f̂(s′) − f(s′)‖², f being a random network that never learns (Burda et al. 2019)
ICM     ‖f̂(φ(s), a) − φ(s′)‖², φ being features that give away the action (Pathak et al. 2017)
"""

from collections.abc import Callable
from typing import Protocol

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, layer_norm

from rlcore.agents.algorithm import Task
from rlcore.agents.deep.acting import Moves
from rlcore.agents.deep.distinct import Distinct
from rlcore.agents.deep.learner import floats
from rlcore.agents.deep.losses import shares
from rlcore.agents.deep.network import Network
from rlcore.arrays import Floats, Ints

FEATURES = 16
RND_RATE, ENCODER_RATE, MODEL_RATE = 1e-3, 1e-4, 1e-2

# Makes a network with so many outputs; over observations, unless it is given `features`.
Maker = Callable[..., Network]


class Novelty(Protocol):
    def of(self, moves: Moves) -> Floats:
        """How new each would be if it were made now."""

    def learn(self, moves: Moves) -> dict[str, float]:
        """Grow used to moves that were just made. Returns their mean `novelty`, and any loss."""

    def survey(self, rows: Ints) -> Floats:
        """How new each observation is."""


def standardized(features: Tensor) -> Tensor:
    """Each row gets mean 0 and variance 1, so that a guess of 0 has an error of 1."""
    return layer_norm(features, features.shape[1:])


def errors(guesses: Tensor, features: Tensor) -> Tensor:
    """The mean squared error of each row."""
    return (guesses - features).square().mean(1)


class Counts:
    """What the other two stand in for, where observations are too many to count."""

    def __init__(self, task: Task, make: Maker) -> None:
        self.arrivals = np.zeros(task.n_observations, np.int64)

    def of(self, moves: Moves) -> Floats:
        return self.survey(moves.next_state)

    def learn(self, moves: Moves) -> dict[str, float]:
        novelty = float(self.of(moves).mean())
        np.add.at(self.arrivals, moves.next_state, 1)
        return {"novelty": novelty}

    def survey(self, rows: Ints) -> Floats:
        return np.asarray(1 / np.sqrt(1 + self.arrivals[rows]))


class RND:
    """Random network distillation: a predictor learns to copy a random network where it goes."""

    def __init__(self, task: Task, make: Maker) -> None:
        self.distinct, self.predictor = Distinct(task.n_observations), make(FEATURES)
        answers = make(FEATURES, is_blank=False)(np.arange(task.n_observations))  # [S, F]
        # What all answers have in common could be learned without going anywhere.
        self.answers = standardized(answers - answers.mean(0)).numpy()

    def of(self, moves: Moves) -> Floats:
        rows, slots = self.distinct(moves.next_state)
        return self.survey(rows)[slots]

    def learn(self, moves: Moves) -> dict[str, float]:
        rows, slots = self.distinct(moves.next_state)
        missed = errors(self.predictor.track(rows), torch.from_numpy(self.answers[rows]))
        loss = missed.dot(shares(slots, len(rows)))
        loss.backward()
        self.predictor.descend(RND_RATE)
        return {"novelty": loss.item()}

    def survey(self, rows: Ints) -> Floats:
        return floats(errors(self.predictor(rows), torch.from_numpy(self.answers[rows])))


class ICM:
    """The intrinsic curiosity module: surprise at what a move leads to.

    The inverse model tells the action from the features before and after it. Only its loss shapes
    the features: the forward model's would make them all alike, which is easiest to predict.
    """

    def __init__(self, task: Task, make: Maker) -> None:
        self.distinct, self.encoder = Distinct(task.n_observations), make(FEATURES, is_blank=False)
        self.inverse = make(task.n_actions, features=2 * FEATURES)
        self.forward = make(FEATURES, features=FEATURES + task.n_actions)
        # A move's novelty depends on where it leads, so that of one never made is not known.
        self.latest = np.ones((task.n_observations, task.n_actions))

    def of(self, moves: Moves) -> Floats:
        kinds, slots = self._kinds(moves)
        with torch.no_grad():
            return floats(self._surprise(kinds, *self._features(kinds, self.encoder)))[slots]

    def learn(self, moves: Moves) -> dict[str, float]:
        kinds, slots = self._kinds(moves)
        before, after = self._features(kinds, self.encoder.track)
        logits, share = self.inverse.apply(torch.cat([before, after], 1)), shares(slots, len(after))
        actions = torch.from_numpy(kinds.action).long()
        inverse_loss = cross_entropy(logits, actions, reduction="none").dot(share)
        missed = self._surprise(kinds, before.detach(), after.detach())
        forward_loss = missed.dot(share)
        (inverse_loss + forward_loss).backward()
        self.encoder.descend(ENCODER_RATE)
        self.inverse.descend(MODEL_RATE)
        self.forward.descend(MODEL_RATE)
        self.latest[kinds.state, kinds.action] = missed.detach().numpy()
        return {"novelty": forward_loss.item(), "inverse_loss": inverse_loss.item()}

    def survey(self, rows: Ints) -> Floats:
        return np.asarray(self.latest[rows].mean(1))

    def _kinds(self, moves: Moves) -> tuple[Moves, Ints]:
        """One of each (s, a, s′), and each move's place among those."""
        n_observations, n_actions = self.latest.shape
        pairs = moves.state.astype(np.int64) * n_actions + moves.action
        _, firsts, slots = np.unique(pairs * n_observations + moves.next_state, True, True)
        return moves.at(firsts), slots

    def _features(self, moves: Moves, encode: Callable[[Ints], Tensor]) -> tuple[Tensor, ...]:
        """φ(s) and φ(s′)"""
        rows, slots = self.distinct(np.concatenate([moves.state, moves.next_state]))
        return standardized(encode(rows)).index_select(0, torch.from_numpy(slots)).chunk(2)

    def _surprise(self, moves: Moves, before: Tensor, after: Tensor) -> Tensor:
        actions = torch.from_numpy(np.eye(self.latest.shape[1], dtype=np.float32)[moves.action])
        return errors(self.forward.apply(torch.cat([before, actions], 1)), after)


MEASURES: dict[str, Callable[[Task, Maker], Novelty]] = {"count": Counts, "rnd": RND, "icm": ICM}
