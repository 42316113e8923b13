"""Stretches of consecutive moves from the ring, for training a model along them."""

from typing import NamedTuple

import numpy as np

from rlcore.agents.deep.acting import Moves
from rlcore.arrays import Bools, Floats, Ints


class Stretches(NamedTuple):
    """B stretches of up to L moves. One stops at an end, at a cut, or at the newest move."""

    moves: Moves  # each [L, B]
    was_made: Bools  # [L, B] whether the move is part of the stretch
    observations: Ints  # [L + 1, B] past the stretch, its first one again
    is_live: Bools  # [L + 1, B] whether the episode went on from that observation, or could have


def stretches(ring: Moves, count: int, slots: Ints, length: int) -> Stretches:
    capacity = len(ring.state)
    places = (slots + np.arange(length)[:, None]) % capacity
    moves, always = ring.at(places), np.ones((1, len(slots)), bool)
    goes_on = ~(moves.terminated | moves.truncated) & (places != (count - 1) % capacity)
    was_made = np.concatenate([always, np.logical_and.accumulate(goes_on[:-1])])
    is_live = np.concatenate([always, was_made & ~moves.terminated])
    observations = np.where(
        is_live, np.concatenate([moves.state[:1], moves.next_state]), moves.state[0]
    )
    return Stretches(moves, was_made, observations, is_live)


def value_targets(drawn: Stretches, values: Floats, choices: Ints, n: int, gamma: float) -> Floats:
    """[L + 1, B] z = r₁ + γ r₂ + … + γⁿ ν, from searches' `values` ν and `choices`, [L + 1, B].

    A sum stops early, and takes ν there, at a cut or at a move that a search would not choose now.
    Past that, the rewards would be those of exploring or of an older policy.
    """
    moves, targets = drawn.moves, values.copy()
    follows, discount = drawn.was_made & (moves.action == choices[:-1]), gamma * ~moves.terminated
    for _ in range(n):
        targets[:-1] = np.where(follows, moves.reward + discount * targets[1:], values[:-1])
    return targets
