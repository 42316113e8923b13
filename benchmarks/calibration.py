"""How often a study's intervals and verdicts are wrong, in 400 studies of each size"""

from collections.abc import Iterator

import numpy as np

import rlcore
from benchmarks.timing import Row
from rlcore.experiments.statistics import Centre, bootstrap, is_ahead

COLUMNS = ("Measure", "Statistic", "Seeds", "Interval holds the truth (95%)", "False leads (5%)")
STUDIES = 400
CASES: tuple[tuple[str, Centre], ...] = (
    ("regret", "mean"),
    ("regret", "iqm"),
    ("steps_to_optimal", "median"),
)


def rows() -> Iterator[Row]:
    """Seeds are drawn from 3,000 of Q-learning on the cliff, and both arms from the same 3,000."""
    entry = {"algorithm": "q_learning", "params": {"alpha": 0.5, "epsilon": 0.1}}
    runs = [
        run
        for first in (0, 1000, 2000)
        for run in rlcore.compare("cliff", entry, seeds=1000, first_seed=first, episodes=300).runs
    ]
    rng = np.random.default_rng(0)
    for measure, centre in CASES:
        population = np.array([getattr(run, measure) or np.inf for run in runs], float)
        truth = bootstrap(population[None], centre).value[0]
        for seeds in (6, 20, 100):
            held = leads = 0
            for _ in range(STUDIES):
                one, other = (bootstrap(rng.choice(population, (1, seeds)), centre) for _ in "ab")
                low, high = one.interval()
                held += low[0] <= truth <= high[0]
                leads += is_ahead(one, other, rivals=1) or is_ahead(other, one, rivals=1)
            yield measure, centre, str(seeds), f"{held / STUDIES:.1%}", f"{leads / STUDIES:.1%}"
