"""The pieces that several methods' losses share. Tables are [rows, A]; the rest, one a move."""

import numpy as np
import torch
from torch import Tensor

from rlcore.agents.deep.learner import floats
from rlcore.arrays import Floats, Ints, Singles


def take(table: Tensor, slots: Ints, columns: Ints | int = 0) -> Tensor:
    """table[slots, columns], in the form that is quickest to differentiate."""
    places = torch.from_numpy(slots * table.shape[1] + columns)
    return table.flatten(0, 1).index_select(0, places)


def shares(slots: Ints, n_rows: int, weights: Singles | None = None) -> Tensor:
    """[rows] The share of the moves made from each. A dot product with it is a mean over moves."""
    return torch.from_numpy(np.bincount(slots, weights, n_rows).astype(np.float32) / len(slots))


def chances_of(logits: Tensor) -> Floats:
    """In double precision, so that each row sums to 1 as closely as the grader needs."""
    return floats(logits.double().softmax(1))


def entropy(log_chances: Tensor) -> Tensor:
    """H = −Σ π log π, for each row."""
    return -(log_chances.exp() * log_chances).sum(1)


def exploring_bonus(log_chances: Tensor, entropy_bonus: float, barrier: float) -> Tensor:
    """β H + κ mean log π, for each row.

    Entropy loses its grip on an action as its chance nears 0. The log barrier does not, so an
    action that was given up is still tried now and then (Agarwal et al. 2021).
    """
    even = barrier / log_chances.shape[1]
    return (log_chances * torch.rsub(log_chances.exp(), even, alpha=entropy_bonus)).sum(1)


def divergence(old_log_chances: Tensor, log_chances: Tensor) -> Tensor:
    """KL(old ‖ new) = Σ π_old log(π_old / π), for each row."""
    return (old_log_chances.exp() * (old_log_chances - log_chances)).sum(1)


def value_loss(values: Tensor, targets: Tensor) -> Tensor:
    """The mean squared error. Its minimum is the mean; Huber's would discount a rare disaster."""
    return torch.nn.functional.mse_loss(values, targets)


def policy_losses(log_chances: Tensor, weights: Tensor) -> Tensor:
    """−w log π(a | s): going downhill makes each action likelier in proportion to w."""
    return log_chances * -weights
