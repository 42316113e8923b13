"""Statistics over seeds, with intervals by the bootstrap: seeds are drawn again, with replacement.

The mean, the interquartile mean and the median are one thing: the mean of a window of ranks.
"""

import math
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import ndtr, stdtrit

from rlcore.arrays import Floats, Ints
from rlcore.kernels import kernel

RESAMPLES = 1000
RISK = 0.05
FEWEST_SEEDS = 6  # with fewer, one arm wins every seed by luck more often than RISK

Centre = Literal["mean", "iqm", "median"]


class Bootstrap(NamedTuple):
    seeds: int
    value: Floats  # [K]
    resampled: Floats  # [K, RESAMPLES]

    def interval(self) -> tuple[Floats, Floats]:
        """95%. One seed has none."""
        if self.seeds < 2:
            return self.value * np.nan, self.value * np.nan
        ordered, cut = np.sort(self.resampled), int(_tail(self.seeds, RISK) * RESAMPLES)
        return ordered[:, cut], ordered[:, -1 - cut]


def bootstrap(samples: Floats, centre: Centre) -> Bootstrap:
    """Of each row of [K, seeds]. An infinite sample ranks first or last; one NaN spoils its row."""
    seeds = samples.shape[1]
    trimmed = {"mean": 0, "iqm": seeds // 4, "median": (seeds - 1) // 2}[centre]
    samples = np.ascontiguousarray(samples, np.float64)
    totals, scratch = np.zeros((len(samples), 1 + RESAMPLES)), np.empty(1 + RESAMPLES, np.int32)
    _sum_ranks(
        samples, np.argsort(samples), _draws(seeds), trimmed, seeds - trimmed, scratch, totals
    )
    totals[np.isnan(samples).any(axis=1)] = np.nan
    totals /= seeds - 2 * trimmed
    return Bootstrap(seeds, totals[:, 0], totals[:, 1:])


def is_ahead(leader: Bootstrap, other: Bootstrap, rivals: int) -> bool:
    """Whether a lead is more than noise. The more rivals, the surer it must be (Bonferroni).

    Arms with as many seeds are resampled alike, so that each seed is compared with itself.
    """
    seeds = min(leader.seeds, other.seeds)
    if seeds < FEWEST_SEEDS:
        return False
    ahead = leader.resampled > other.resampled
    ahead &= ~np.isclose(leader.resampled, other.resampled, rtol=1e-6, atol=0)
    return bool(1 - ahead.mean() <= _tail(seeds, RISK / rivals))


def share_interval(share: Floats, seeds: int) -> tuple[Floats, Floats]:
    """Wilson's 95% interval. The bootstrap's has no width where all seeds agree."""
    pull = 1.959964**2 / seeds
    centre = (share + pull / 2) / (1 + pull)
    margin = np.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return np.clip(centre - margin, 0, share), np.clip(centre + margin, share, 1)


@cache
def _tail(seeds: int, risk: float) -> float:
    """The share to cut off each end. Plain percentiles are too narrow (Hesterberg 2015)."""
    return float(ndtr(math.sqrt(seeds / (seeds - 1)) * stdtrit(seeds - 1, risk / 2)))


@lru_cache(maxsize=4)
def _draws(seeds: int) -> Ints:
    """[seeds, 1 + RESAMPLES] How often each seed is drawn; in the first column, once."""
    drawn = np.random.default_rng(0).integers(seeds, size=(seeds, RESAMPLES))
    cells = drawn * (1 + RESAMPLES) + np.arange(1, 1 + RESAMPLES)
    counts = np.bincount(cells.ravel(), minlength=seeds * (1 + RESAMPLES)).reshape(seeds, -1)
    counts[:, 0] = 1
    return counts.astype(np.int32)


@kernel
def _sum_ranks(
    samples: Floats, order: Ints, draws: Ints, low: int, high: int, below: Ints, totals: Floats
) -> None:
    """For each resample, add up the samples whose ranks in it are from `low` up to `high`."""
    for row in range(len(samples)):
        for each in range(len(below)):
            below[each] = 0
        for seed in order[row]:
            sample = samples[row, seed]
            for each in range(len(below)):
                before = below[each]
                below[each] = before + draws[seed, each]
                count = min(below[each], high) - max(before, low)
                totals[row, each] += count * sample if count > 0 else 0.0
