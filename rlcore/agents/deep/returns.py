"""Sums along a rollout. None crosses the end of an episode."""

import numpy as np

from rlcore.agents.deep.acting import Moves
from rlcore.arrays import Bools, Singles
from rlcore.kernels import kernel


def discounts(moves: Moves, gamma: float) -> Singles:
    """What the next state's value counts for: nothing past a real end, but γ past a time limit."""
    return np.float32(gamma) * ~moves.terminated


def td_errors(moves: Moves, values: Singles, next_values: Singles, gamma: float) -> Singles:
    """δ = r + γ V(s′) − V(s)"""
    return moves.reward + discounts(moves, gamma) * next_values - values


def sums_ahead(moves: Moves, terms: Singles, decay: float) -> Singles:
    """xₜ + decay · xₜ₊₁ + decay² · xₜ₊₂ + …

    Of rewards, with γ, this is the return. Of TD errors, with γλ, it is the generalised advantage
    estimate (Schulman et al. 2016).
    """
    sums = np.empty_like(terms)
    _sum_backwards(terms, moves.terminated | moves.truncated, decay, sums)
    return sums


@kernel
def _sum_backwards(terms: Singles, ends: Bools, decay: float, sums: Singles) -> None:
    total = 0.0
    for index in range(len(terms) - 1, -1, -1):
        total = terms[index] + (0.0 if ends[index] else decay * total)
        sums[index] = total
