"""A class on one shared server, over loopback"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from benchmarks.crowd import School, Viewer, read_for, school
from benchmarks.timing import Row

COLUMNS = ("Load", "Figures", "Holds")
STUDENTS, FOLLOWERS, DEEP_STUDENTS, STUCK = 100, 300, 30, 50
SECONDS, SETTLING_SECONDS, CHURN_SECONDS = 15.0, 5.0, 600.0
LEAST_FRAMES, MOST_MS, MOST_MB = 15, 100, 1024
LEVEL_MB, LEVEL_FILES = 25, 10  # the most growth that counts as level
PACED = {"world": "cliff", "algorithm": "q_learning", "steps": 10**9, "speed": 30}
DEEP = {"world": "cliff", "algorithm": "dqn", "steps": 10**9}
HEAVY = PACED | {"world": {"grid": ["S" + "." * 63, *["." * 64] * 62, "." * 63 + "G"]}}

type Outcome = tuple[str, bool]


@dataclass
class Audience:
    viewers: list[Viewer]
    questions: list[tuple[str, str]]  # a token, and a path to GET

    def measure(self, server: School, seconds: float, others: Sequence[Viewer] = ()) -> Outcome:
        """`others` are read too, but not judged."""
        everybody = [*self.viewers, *others]
        read_for(SETTLING_SECONDS, everybody)
        cpu, began = server.cpu_seconds(), time.monotonic()
        with server.asking(self.questions) as p95:
            rates = read_for(seconds, everybody)[: len(self.viewers)]
            spent, elapsed = server.cpu_seconds() - cpu, time.monotonic() - began
        size, each = server.megabytes(), 1e6 * spent / max(1, sum(rates) * seconds)
        figures = (
            f"slowest viewer {min(rates):.1f} frames/s; REST p95 {p95():.0f} ms; {size:,.0f} MB; "
            f"{spent / elapsed:.2f} cores, {each:,.0f} µs a frame"
        )
        return figures, min(rates) >= LEAST_FRAMES and p95() < MOST_MS and size < MOST_MB


def _own_runs(server: School, students: list[str]) -> Audience:
    runs = [(token, server.start(token, PACED)) for token in students]
    questions = [(token, path) for token, run in runs for path in (f"/runs/{run}", "/library")]
    return Audience([server.watch(token, run) for token, run in runs], questions)


def students(server: School, seconds: float) -> Outcome:
    """100 students, each watching their own run at 30 steps/s"""
    return _own_runs(server, server.enrol(STUDENTS)).measure(server, seconds)


def followers(server: School, seconds: float) -> Outcome:
    """300 followers of one run"""
    tokens, run = server.enrol(FOLLOWERS), server.start(server.teacher, PACED)
    server.ask(server.teacher, "PUT", "/stage", {"run": run})
    stages = [server.open(token, "stage/stream") for token in tokens]
    questions = [(token, f"/runs/{run}") for token in tokens]
    audience = Audience([server.watch(token, run) for token in tokens], questions)
    return audience.measure(server, seconds, stages)


def deep(server: School, seconds: float) -> Outcome:
    """30 of the 100 also start DQN at once, flat out; half of them watch it"""
    tokens = server.enrol(STUDENTS)
    audience, keen = _own_runs(server, tokens), tokens[:DEEP_STUDENTS]
    wishing = partial(server.start, wish=DEEP | {"tag": "deep"})

    def infos() -> list[dict[str, int]]:
        return list(server.ask(server.teacher, "GET", "/runs?tag=deep"))

    with ThreadPoolExecutor(DEEP_STUDENTS) as pool:
        runs = list(pool.map(wishing, keen))
    viewers = [server.watch(*pair) for pair in zip(keen[::2], runs[::2], strict=True)]
    deadline = time.monotonic() + 120
    while any(info["loading"] for info in infos()) and time.monotonic() < deadline:
        read_for(1, audience.viewers + viewers)
    before = infos()
    figures, holds = audience.measure(server, seconds, viewers)
    after = infos()
    read_for(2, audience.viewers + viewers)  # one whose turn has just come has yet to show a step
    looks = list(zip(before, after, infos(), strict=True))
    still = [(new, last) for old, new, last in looks if last["steps"] == old["steps"]]
    placed = sum(bool(new["place"] or last["place"]) for new, last in still)
    advanced = f"{len(looks) - len(still)} advanced, {placed} showed their place"
    workers = f"{server.megabytes(workers=True):,.0f} MB in workers"
    return f"{advanced}; {figures}; {workers}", holds and placed == len(still)


def stuck(server: School, seconds: float) -> Outcome:
    """Beside 10 students, waves of 50 viewers of a large world stop reading, then vanish"""
    tokens = server.enrol(10 + STUCK)
    audience, run = _own_runs(server, tokens[:10]), server.start(server.teacher, HEAVY)
    server.ask(server.teacher, "PUT", "/stage", {"run": run})
    rates, levels = list[float](), list[tuple[float, int]]()
    for _ in range(5):
        wave = [server.watch(token, run) for token in tokens[10:]]
        rates += read_for(seconds / 4, audience.viewers)
        size = server.megabytes()
        for viewer in wave:
            viewer.vanish()
        rates += read_for(1, audience.viewers)
        levels.append((size, server.open_files()))
    figures, is_level = _growth(levels[1], levels[-1])
    holds = is_level and min(rates) >= LEAST_FRAMES
    return f"slowest other viewer {min(rates):.1f} frames/s; {figures}", holds


def churn(server: School, seconds: float) -> Outcome:
    """20 students start, watch and delete runs"""
    tokens, count, levels = server.enrol(20), 0, list[tuple[float, int]]()
    wishes = PACED, PACED | {"speed": None, "steps": 20_000}, PACED | {"paused": True}
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline or len(levels) < 4:
        runs = [server.start(token, wishes[at % 3]) for at, token in enumerate(tokens)]
        viewers = [server.watch(*pair) for pair in zip(tokens, runs, strict=True)]
        read_for(0.3, viewers)
        for token, run, viewer in zip(tokens, runs, viewers, strict=True):
            server.ask(token, "DELETE", f"/runs/{run}")
            viewer.vanish()
        count += len(runs)
        levels.append((server.megabytes(), server.open_files()))
    quarter = len(levels) // 4  # the first is for caches to fill
    second, last = (
        (statistics.median(mb for mb, _ in part), statistics.median_low(n for _, n in part))
        for part in (levels[quarter : 2 * quarter], levels[-quarter:])
    )
    figures, is_level = _growth(second, last)
    return f"{count:,} runs in {seconds:.0f} s; second quarter to last, {figures}", is_level


def _growth(old: tuple[float, int], new: tuple[float, int]) -> Outcome:
    figures = f"{old[0]:,.0f} to {new[0]:,.0f} MB; {old[1]} to {new[1]} open files"
    return figures, new[0] - old[0] <= LEVEL_MB and new[1] - old[1] <= LEVEL_FILES


LOADS: dict[str, Callable[[School, float], Outcome]] = {
    load.__name__: load for load in (students, followers, deep, stuck, churn)
}


def rows(
    names: Sequence[str] = (), seconds: float = SECONDS, churn_seconds: float = CHURN_SECONDS
) -> Iterator[Row]:
    sys.setswitchinterval(0.0005)  # or the viewers' thread would add to the time of each request
    for name in names or LOADS:
        with school() as server:
            figures, holds = LOADS[name](server, churn_seconds if name == "churn" else seconds)
        yield str(LOADS[name].__doc__), figures, "yes" if holds else "no"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.classroom", description=__doc__)
    parser.add_argument("names", nargs="*", choices=LOADS, help="all of them by default")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="to measure a load for")
    parser.add_argument("--churn-seconds", type=float, default=CHURN_SECONDS)
    for row in rows(**vars(parser.parse_args())):
        print("", *row, "", sep=" | ", flush=True)
