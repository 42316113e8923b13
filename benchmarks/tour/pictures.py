"""The pictures of the page in docs/, taken anew"""

import io
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from benchmarks.timing import Row
from benchmarks.tour.camera import redrawn
from benchmarks.tour.scenes import GROWING_MS, Stops, stock_library
from benchmarks.tour.visiting import await_text, open_finished, visiting
from tests.browser.train_page import TrainPage

COLUMNS = ("Picture", "Size")
DOCS = Path(__file__).parents[2] / "docs"

# The film is a time lapse: each speed, in steps a second, lasts until a step and gets some frames.
LEGS = (("15", 0), ("15", 60), ("60", 400), ("250", 2000), ("1K", 8000), ("3K", 30_000))
FRAMES_A_LEG = 8
FRAME_MS, FIRST_MS, LAST_MS = 160, 600, 1800

DESIGNED = {
    "name": "The long way round",
    "grid": [
        "S..#........",
        ".#.#.##.###.",
        ".#...#^^^...",
        ".#.#.#^^^.#.",
        "...#.####.#.",
        ".~~~...a#...",
        ".~~H~##.#.#.",
        ".~~~~.#...#.",
        "A.....#.#..G",
    ],
    "legend": {
        "~": {"slip": 0.4},
        "^": {"wind": ["up", 1]},
        "A": {"kind": "portal", "to": "a"},
        "a": {},
        "G": {"reward": 20},
        "H": {"reward": -20},
    },
    "gamma": 0.95,
}


def shot(user: TrainPage) -> Image.Image:
    return Image.open(io.BytesIO(user.page.screenshot())).convert("RGB")


def steps_shown(user: TrainPage) -> int:
    return int(user.fact("Steps").inner_text().replace(",", ""))


def set_speed(user: TrainPage, speed: str) -> None:
    """From a slower one."""
    while not re.search(rf"\b{speed} steps", user.page.locator(".speed").inner_text()):
        user.page.keyboard.press("]")
        user.settle()


def film(user: TrainPage) -> Path:
    """Q-learning in the first world, from nothing."""
    user.open_run(world="courtyard", steps=LEGS[-1][1], paused=True)
    for _ in range(20):
        user.page.keyboard.press("[")
    set_speed(user, LEGS[0][0])
    redrawn(user)
    frames = [shot(user)]
    user.page.keyboard.press(" ")
    for (_, start), (speed, end) in pairwise(LEGS):
        set_speed(user, speed)
        for step in np.linspace(start, end, FRAMES_A_LEG + 1)[1:]:
            while steps_shown(user) < step:
                user.settle()
            frames.append(shot(user))
    user.expect_status("Finished")
    redrawn(user)
    frames[-1] = shot(user)
    durations = [FIRST_MS, *[FRAME_MS] * (len(frames) - 2), LAST_MS]
    packing: dict[str, Any] = {"quality": 50, "method": 5, "minimize_size": True}
    path = DOCS / "train.webp"
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, **packing)
    return path


def still(user: TrainPage, name: str) -> Path:
    user.page.mouse.move(0, 0)
    redrawn(user)
    shot(user).save(path := DOCS / f"{name}.png", optimize=True)
    return path


def sized(path: Path) -> Row:
    return path.name, f"{path.stat().st_size / 1000:.0f} kB"


def stills(user: TrainPage) -> Stops:
    user.open_run(world=DESIGNED, paused=True)
    user.press("Edit")
    expect(user.page.locator(".answer")).to_have_attribute("aria-busy", "false")
    user.choose_layer("Ice")
    yield "design", user

    user.go_to("Compare")
    user.press("Run the study")
    user.expect_status("Finished")
    yield "compare", user

    stock_library(user)
    user.go_to("Library")
    await_text(user, "Frozen lake")
    yield "library", user

    preset = next(each for each in user.api.get("presets").json() if each["id"] == "t_maze")
    noisy = preset["world"] | {"sensor_noise": 0.15}
    open_finished(user, world=noisy, params={"history": 2}, steps=3003)
    yield "sight", user

    open_finished(user, world="maze", algorithm="muzero", steps=7001)
    user.page.wait_for_timeout(GROWING_MS)
    yield "muzero", user

    user.page.set_viewport_size({"width": 1600, "height": 900})
    open_finished(user, world="frozen_lake", algorithm="ppo")
    user.choose_layer("Truth")
    yield "deep", user


def rows() -> Iterator[Row]:
    with visiting() as visit:
        with visit() as user:
            yield sized(film(user))
        with visit() as user:
            for name, shown in stills(user):
                yield sized(still(shown, name))
