"""The pictures of the page in docs/, taken anew"""

import io
import re
from collections.abc import Iterator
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

# The film is a time lapse. Each leg has a speed in steps a second, a last step, and its frames.
LEGS = (("4", 16, 6), ("30", 300, 7), ("120", 1500, 8), ("250", 5500, 14), ("3K", 20_000, 4))
COLOURS = 240
FRAME_MS, FIRST_MS, LAST_MS = 160, 600, 2000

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


def filmed(user: TrainPage) -> Iterator[Image.Image]:
    """Q-learning in the first world, from nothing to the end of its budget."""
    user.open_run(world="courtyard", paused=True)
    for _ in range(20):
        user.page.keyboard.press("[")
    set_speed(user, LEGS[0][0])
    redrawn(user)
    yield shot(user)
    user.page.keyboard.press(" ")
    for speed, end, frames in LEGS:
        set_speed(user, speed)
        for step in np.linspace(steps_shown(user), end, frames + 1)[1:]:
            while steps_shown(user) < step:
                user.settle()
            yield shot(user)
    user.page.keyboard.press("f")
    user.expect_status("Finished")
    redrawn(user)
    yield shot(user)


def film(frames: list[Image.Image], path: Path) -> Path:
    """Lossless, in few colours. Lossy WebP skips slight changes, which leaves the cells blotchy."""
    samples = Image.fromarray(np.vstack([np.asarray(frame) for frame in frames[::-8]]))
    palette = samples.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [FIRST_MS, *[FRAME_MS] * (len(frames) - 2), LAST_MS]
    packing: dict[str, Any] = {"lossless": True, "minimize_size": True, "method": 4}
    first.save(path, save_all=True, append_images=rest, duration=durations, **packing)
    return path


def open_paused(user: TrainPage, step: int, **request: Any) -> None:
    """A finished run shows no agent, so this goes a step further, and then back."""
    open_finished(user, steps=step + 1, **request)
    user.page.keyboard.press("b")
    expect(user.fact("Steps")).to_have_text(f"{step:,}")
    user.page.wait_for_timeout(GROWING_MS)


def still(user: TrainPage, name: str) -> Path:
    user.page.mouse.move(0, 0)
    user.page.evaluate("document.activeElement.blur()")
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
    open_paused(user, 3003, world=noisy, params={"history": 2})
    yield "sight", user

    open_paused(user, 7001, world="maze", algorithm="muzero")
    yield "muzero", user

    user.page.set_viewport_size({"width": 1600, "height": 900})
    open_finished(user, world="frozen_lake", algorithm="ppo")
    user.choose_layer("Truth")
    yield "deep", user


def rows() -> Iterator[Row]:
    with visiting() as visit:
        with visit() as user:
            yield sized(film(list(filmed(user)), DOCS / "train.webp"))
        with visit() as user:
            for name, shown in stills(user):
                yield sized(still(shown, name))
