"""One state of the page at every size and in both themes: its shots, and what is amiss."""

from pathlib import Path

import httpx
from PIL import Image

from benchmarks.tour.visiting import LAPTOP
from tests.browser.train_page import TrainPage

SIZES = ((1920, 1080), (1366, 768), (1024, 768), (390, 844))
THEMES = ("light", "dark")
REDRAW_MS = 120
PROVOKED = "ERR_INTERNET_DISCONNECTED"  # by a scene that takes the browser offline
# Where each width lies in a theme's half of the contact sheet, and at what scale.
HALF = (1920, 1090)
PLACES = {1920: (0, 0, 0.5), 1366: (0, 548, 0.7), 1024: (968, 0, 0.7), 390: (968, 548, 0.6)}

# Text that is cut short on purpose ends in an ellipsis, and text for screen readers has no box.
FIND_FAULTS = """() => {
    const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
    for (const element of document.body.querySelectorAll(":not(input, textarea, select)")) {
        if (element.clientWidth < 3 || element.scrollWidth <= element.clientWidth + 1) continue;
        const { overflowX, textOverflow } = getComputedStyle(element);
        if (overflowX === "visible" || textOverflow === "ellipsis") continue;
        const fault = ["auto", "scroll"].includes(overflowX) ? "scrolls sideways" : "is clipped";
        faults.push(`${[element.localName, ...element.classList].join(".")} ${fault}`);
    }
    return faults;
}"""


def redrawn(user: TrainPage) -> None:
    user.page.wait_for_timeout(REDRAW_MS)
    user.settle()


def contact_sheet(shots: dict[tuple[int, str], Path]) -> Image.Image:
    """All the light shots, and beneath them the dark ones. A long page runs on in columns."""
    sheet = Image.new("RGB", (HALF[0], HALF[1] * len(THEMES)), "grey")
    for (width, theme), path in shots.items():
        left, top, scale = PLACES[width]
        with Image.open(path) as shot:
            small = shot.resize((round(shot.width * scale), round(shot.height * scale)))
        screenful = round(dict(SIZES)[width] * scale)
        for column, start in enumerate(range(0, small.height, screenful)):
            part = small.crop((0, start, small.width, min(start + screenful, small.height)))
            corner = left + column * (small.width + 4), top + HALF[1] * THEMES.index(theme)
            sheet.paste(part, corner)
    return sheet


def inspect(user: TrainPage, folder: Path, state: str) -> list[str]:
    """Writes `state.jpg` and the shots that it is made of, and returns the faults."""
    page, faults, shots = user.page, [], {}
    page.mouse.move(0, 0)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for theme in THEMES:
            page.emulate_media(color_scheme=theme)
            redrawn(user)
            shots[width, theme] = path = folder / state / f"{width}-{theme}.jpg"
            page.screenshot(path=path, full_page=not user.dialog.count(), animations="disabled")
        faults += [f"At {width}, {fault}" for fault in page.evaluate(FIND_FAULTS)]
    page.set_viewport_size(LAPTOP)
    page.emulate_media(color_scheme="light")
    contact_sheet(shots).save(folder / f"{state}.jpg", quality=85)

    home = httpx.URL(page.url).netloc
    faults += [f"Asked for {url}" for url in user.requests if httpx.URL(url).netloc != home]
    faults += [f"Logged: {error}" for error in user.errors if PROVOKED not in error]
    user.requests.clear()
    user.errors.clear()
    return faults
