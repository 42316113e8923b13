"""Random numbers for kernels: SplitMix64 (Steele, Lea & Flood 2014).

Its whole state is one word in an array, so a draw is a few inlined instructions and a run's
randomness is copied with its tables. A call into NumPy's Generator costs a third of a whole step.
"""

import math
import secrets
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from rlcore.arrays import Floats
from rlcore.kernels import inline

Stream = NDArray[np.uint64]  # [1]
Seed = Annotated[int, Field(ge=0, lt=2**53)]  # JavaScript holds whole numbers up to there


def draw_seed() -> int:
    return secrets.randbelow(1_000_000)


def streams(seed: int, count: int) -> list[Stream]:
    """Independent streams, all fixed by one seed."""
    children = (np.random.SeedSequence(seed, spawn_key=(index,)) for index in range(count))
    return [np.asarray(child.generate_state(1, np.uint64), np.uint64) for child in children]


@inline
def uniform(stream: Stream) -> float:
    """A number in [0, 1)."""
    stream[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = stream[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11))) * 2.0**-53


@inline
def below(stream: Stream, count: int) -> int:
    """A whole number in [0, count)."""
    return int(uniform(stream) * count)


@inline
def normal(stream: Stream) -> float:
    """A standard normal number, by the Box-Muller transform."""
    radius = math.sqrt(-2 * math.log(1 - uniform(stream)))
    return radius * math.cos(2 * math.pi * uniform(stream))


@inline
def pick(stream: Stream, chances: Floats, first: int, end: int) -> int:
    """An index in [first, end), drawn with the chances found there."""
    if end - first == 1:
        return first
    # Counting, with no early exit, spares the processor a branch that it cannot predict.
    left, picked = uniform(stream), first
    for index in range(first, end - 1):
        left -= chances[np.uint64(index)]
        picked += left >= 0
    return picked
