"""Studies of Q-learning, every seed graded and summed up"""

import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterator
from typing import Any

import rlcore
from benchmarks.learning import PARAMS, WORLDS
from benchmarks.peers import q_learning as peers
from benchmarks.timing import Row, on_one_core, pinned, seconds

COLUMNS = ("Work", "Figure", "Beside", "Ratio", "Target")
SEEDS, STEPS, JAX_CHUNK, TURNS = 1000, 20_000, 20, 7
BOOK = {"alpha": 0.5, "epsilon": 0.1}

Work = Callable[[int], object]


def study(preset: str, seeds: int, steps: int, entries: int = 1) -> Work:
    world = {"preset": preset, "gamma": peers.GAMMA, "max_steps": peers.MAX_STEPS}
    entry = {"algorithm": "q_learning", "params": PARAMS}
    return lambda turn: rlcore.compare(
        world, [entry] * entries, seeds=seeds, first_seed=turn * seeds, steps=steps
    ).table()


def by_turns(ours: Work, theirs: Work, steps: int) -> Row:
    """Median rates, and the median ratio within a turn, as the machine's own speed drifts."""
    rates = []
    for turn in range(1 + TURNS):
        times = [time.perf_counter()]
        for work in (ours, theirs):
            work(turn)
            times.append(time.perf_counter())
        first, second = steps / (times[1] - times[0]), steps / (times[2] - times[1])
        rates.append((first / 1e6, second / 1e6, first / second))
    first, second, ratio = map(statistics.median, zip(*rates[1:], strict=True))
    return f"{first:.1f} M steps/s", f"{second:.1f}", f"{ratio:.2f}"


def against_jax(preset: str) -> Row:
    jax = peers.jax_training(WORLDS[preset], SEEDS, STEPS, JAX_CHUNK)
    return by_turns(study(preset, SEEDS, STEPS), jax, SEEDS * STEPS)


def against_one_core(runs: int, steps: int) -> Row:
    work = study("cliff", min(runs, SEEDS), steps, entries=max(1, runs // SEEDS))
    return by_turns(work, pinned()(work), runs * steps)


def the_cliff(turn: int) -> None:
    entries = [{"algorithm": each, "params": BOOK} for each in ("sarsa", "q_learning")]
    done = rlcore.compare("cliff", entries, seeds=100, first_seed=100 * turn, episodes=500)
    done.table(), done.curve(0), done.curve(1)


def peak_megabytes(seeds: int) -> float:
    entry: dict[str, Any] = {"algorithm": "q_learning", "params": PARAMS}
    world = rlcore.generate("rooms", size=128, seed=0)
    rlcore.compare(world, entry, seeds=2, steps=STEPS)
    tracemalloc.start()
    rlcore.compare(world, entry, seeds=seeds, steps=STEPS)
    return tracemalloc.get_traced_memory()[1] / 2**20


def rows() -> Iterator[Row]:
    yield "SARSA and Q-learning, 100 x 500 episodes", f"{seconds(the_cliff):.2f} s", "", "", "1 s"
    for preset in WORLDS:
        yield f"{preset}, one core, beside JAX", *on_one_core(against_jax, preset), "2"
    for runs, steps in ((200, 10 * STEPS), (SEEDS, STEPS), (10 * SEEDS, STEPS)):
        work = f"{runs:,} x {steps:,} steps, all cores beside one"
        yield work, *against_one_core(runs, steps), "1.7"
    many, few = (on_one_core(peak_megabytes, seeds) for seeds in (1000, 100))
    yield "Memory at 128 x 128, 1,000 seeds beside 100", f"{many:.0f} MB", f"{few:.0f}", "", "Level"
