"""Each job through each interface, in ms, on caves with keys, wind and ice: the best of three"""

import itertools
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import httpx
import numpy as np
from playwright.sync_api import Browser

import rlcore
from benchmarks.page import TIME_NEXT_CLICK
from benchmarks.serving import chromium, warm_server
from benchmarks.starting import until_usable, watched_page
from benchmarks.timing import Row
from rlcore.runs.result import Result
from tests.serving import GRIDLAB

SIDES = (24, 76, 240)
COLUMNS = ("Work", "Through", *(f"{side} x {side}" for side in SIDES), "Last tenfold costs")
TRIES = 3
ALGORITHM, STEPS = "q_learning", 1_000_000
ENTRIES, SEEDS, STUDY_STEPS = ["sarsa", "q_learning"], 5, 100_000
LEGEND = {
    "~": {"slip": 0.3},
    "^": {"wind": ["up", [0.7, 0.3]]},
    "a": {"kind": "key", "color": "red"},
    "A": {"kind": "door", "color": "red"},
}

Jobs = dict[str, Callable[[], object]]
_names = itertools.count()


def caves(side: int) -> rlcore.World:
    """With stripes of ice and of wind, and a wall of doors between the key and the goal."""
    cells = np.array([list(row) for row in rlcore.generate("caves", size=side, seed=0).grid])
    rows, cols = np.indices(cells.shape)
    is_floor = cells == "."
    cells[is_floor & (rows % 12 < 3)] = "~"
    cells[is_floor & (cols % 12 == 5)] = "^"
    cells[is_floor & (rows + cols == side)] = "A"
    cells[*np.argwhere(cells == ".")[0]] = "a"
    return rlcore.load({"grid": ["".join(row) for row in cells], "legend": LEGEND, "gamma": 1})


def unseen(world: rlcore.World) -> dict[str, Any]:
    """Under a new name, so that the server has no solution in stock."""
    return world.model_dump(mode="json") | {"name": f"Caves {next(_names)}"}


def in_the_library(world: rlcore.World, folder: Path) -> Jobs:
    def train() -> Result:
        return rlcore.train(world, ALGORITHM, seed=0, steps=STEPS)

    trained = [train() for _ in range(TRIES)]
    return {
        "Solve": lambda: rlcore.solve(world).to_dict(),
        "Train": lambda: train().grade,
        "Snapshot": lambda: trained.pop().to_dict(),
        "Grade": lambda: rlcore.grade(world, file=folder / "q.npy").to_dict(),
        "Compare": lambda: rlcore.compare(world, ENTRIES, seeds=SEEDS, steps=STUDY_STEPS).table(),
        "Import": lambda: rlcore.load(folder / "world.png"),
        "Export": lambda: rlcore.save(world, folder / "out.png"),
        "Save": lambda: rlcore.save(world, folder / "out.json"),
    }


def by_command(folder: Path) -> Jobs:
    lines = {
        "Solve": "solve world.json",
        "Train": f"train world.json {ALGORITHM} --seed 0 --steps {STEPS}",
        "Compare": f"compare world.json {' '.join(ENTRIES)} --seeds {SEEDS} --steps {STUDY_STEPS}",
        "Import": "convert world.png out.json",
        "Export": "convert world.json out.png",
    }

    def job(line: str) -> Callable[[], object]:
        command = [*GRIDLAB, *line.split()]
        return lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True)

    return {work: job(line) for work, line in lines.items()}


def over_rest(world: rlcore.World, folder: Path, api: httpx.Client) -> Jobs:
    def post(path: str, **options: Any) -> httpx.Response:
        return api.post(path, **options).raise_for_status()

    def finish(path: str, **wish: Any) -> str:
        path = f"{path}/{post(path, json={'world': unseen(world), **wish}).json()['id']}"
        assert api.get(path, params={"wait": 60}).json()["status"] == "finished"
        return path

    runs: list[str] = []
    saved = iter([post("/worlds", json=unseen(world)).json()["id"] for _ in range(TRIES)])
    table, picture = ((folder / name).read_bytes() for name in ("q.npy", "world.png"))
    return {
        "Solve": lambda: post("/solve", json={"world": unseen(world)}),
        "Train": lambda: runs.append(finish("/runs", algorithm=ALGORITHM, seed=0, steps=STEPS)),
        "Snapshot": lambda: api.get(f"{runs.pop()}/snapshot").raise_for_status(),
        "Grade": lambda: post("/grade/file", params={"world": next(saved)}, content=table),
        "Compare": lambda: finish("/experiments", entries=ENTRIES, seeds=SEEDS, steps=STUDY_STEPS),
        "Import": lambda: post("/worlds/import", content=picture),
        "Export": lambda: post("/worlds/export?format=png", json={"world": unseen(world)}),
        "Save": lambda: post("/worlds", json=unseen(world)),
    }


def in_the_page(world: rlcore.World, browser: Browser, api: httpx.Client) -> tuple[float, float]:
    """Seconds to open a paused run by its link, and from a new run's Play to its first frame."""
    wish = {"world": unseen(world), "algorithm": ALGORITHM, "paused": True}
    with watched_page(browser) as page:
        opening = until_usable(page, api.post("/runs", json=wish).json()["url"])
        page.get_by_role("button", name="Reset").click()
        page.locator(".legend").wait_for(state="detached")
        page.evaluate(TIME_NEXT_CLICK)
        page.get_by_role("button", name="Play", exact=True).click()
        first_frame = page.evaluate("window.wait") / 1000
        with page.expect_response("**/commands"):
            page.get_by_role("button", name="Reset").click()
    return opening, first_frame


def best_seconds(job: Callable[[], object], tries: int) -> float:
    times = []
    for _ in range(tries):
        began = time.perf_counter()
        job()
        times.append(time.perf_counter() - began)
    return min(times)


def measured(side: int, browser: Browser, api: httpx.Client) -> dict[tuple[str, str], float]:
    world = caves(side)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("world.json", "world.png"):
            rlcore.save(world, folder / name)
        learned = rlcore.train(world, ALGORITHM, seed=0, steps=STEPS)
        np.save(folder / "q.npy", np.asarray(learned.capture.tables.q))
        ways = (
            ("Library", in_the_library(world, folder), TRIES),
            ("REST", over_rest(world, folder, api), TRIES),
            ("Command, once", by_command(folder), 1),
        )
        times = {
            (work, way): best_seconds(job, tries)
            for way, jobs, tries in ways
            for work, job in jobs.items()
        }
    visits = [in_the_page(world, browser, api) for _ in range(TRIES)]
    opening, first_frame = map(min, zip(*visits, strict=True))
    return times | {("Open a run", "Page"): opening, ("First frame", "Page"): first_frame}


def rows() -> Iterator[Row]:
    with (
        warm_server() as url,
        httpx.Client(base_url=f"{url}/api", timeout=120) as api,
        chromium() as browser,
    ):
        by_side = [measured(side, browser, api) for side in SIDES]
    works = [work for work, _ in by_side[0]]
    for key in sorted(by_side[0], key=lambda key: works.index(key[0])):
        times = [each[key] for each in by_side]
        yield *key, *(f"{1000 * each:,.0f}" for each in times), f"{times[-1] / times[-2]:.1f} times"
