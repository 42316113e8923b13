"""The editor in headless Chromium, at 1366 x 768"""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Page, expect

from benchmarks.serving import chromium, new_page, warm_server
from benchmarks.timing import Row

COLUMNS = ("Work", "Median", "Slowest", "Target")
STROKES, MOVES = 15, 60
ANSWER_TARGETS = {32: "50 ms", 256: "500 ms"}
LARGEST = 1024

# From the press until the screen frame in which the board has been drawn with the new answer.
TIME_NEXT_ANSWER = """() => {
    window.wait = new Promise((resolve) => addEventListener("pointerdown", (press) => {
        const answer = document.querySelector(".answer");
        const observer = new MutationObserver(() => {
            if (answer.ariaBusy === "true") return;
            observer.disconnect();
            const stop = () => resolve(performance.now() - press.timeStamp);
            requestAnimationFrame(() => setTimeout(stop));
        });
        observer.observe(answer, { attributeFilter: ["aria-busy"] });
    }, { once: true, capture: true }));
}"""

# From the page's hearing of a move until the end of the screen frame that shows it.
TIME_EACH_PAINT = """() => {
    window.paints = [];
    addEventListener("pointermove", () => {
        const began = performance.now();
        requestAnimationFrame(() => setTimeout(() => paints.push(performance.now() - began)));
    }, { capture: true });
}"""


def await_answer(page: Page) -> None:
    expect(page.locator(".answer")).to_have_attribute("aria-busy", "false", timeout=120_000)


def set_number(page: Page, label: str, value: float) -> None:
    box = page.get_by_role("spinbutton", name=label, exact=True).last
    box.fill(str(value))
    box.press("Tab")


def open_blank(page: Page, side: int, slip: float) -> None:
    page.get_by_role("button", name="New", exact=True).click()
    for label in ("Rows", "Columns"):
        page.get_by_role("dialog").get_by_label(label).fill(str(side))
    page.get_by_role("button", name="Start blank").click()
    page.get_by_role("radio", name="Rules").check()
    set_number(page, "Slip", slip)
    page.get_by_role("radio", name="Paint").check()
    await_answer(page)


def middle_of_board(page: Page) -> tuple[float, float]:
    box = page.get_by_role("application").bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def answer_times(page: Page) -> list[float]:
    """Each stroke walls a new cell, and is timed with the button still down."""
    times, (x, y) = [], middle_of_board(page)
    for stroke in range(STROKES):
        page.mouse.move(x - 205 + 30 * stroke, y + 100 - 13 * stroke)
        page.evaluate(TIME_NEXT_ANSWER)
        page.mouse.down()
        times.append(page.evaluate("window.wait"))
        page.mouse.up()
        page.wait_for_timeout(100)
    return times


def paint_times(page: Page) -> list[float]:
    x, y = middle_of_board(page)
    page.mouse.move(x - 240, y)
    page.mouse.down()
    page.evaluate(TIME_EACH_PAINT)
    for move in range(1, MOVES + 1):
        page.mouse.move(x - 240 + 8 * move, y + 20 * (move % 5))
    page.mouse.up()
    return list(page.evaluate("paints"))


def figures(times: list[float]) -> Row:
    return f"{statistics.median(times):.0f} ms", f"{max(times):.0f} ms"


def measured(page: Page) -> Iterator[Row]:
    for side, target in ANSWER_TARGETS.items():
        for slip in (0, 0.1):
            open_blank(page, side, slip)
            work = f"Stroke to exact answer, {side} x {side}, slip {slip}"
            yield work, *figures(answer_times(page)), target
    open_blank(page, LARGEST, 0)
    yield f"A drag's paint, {LARGEST} x {LARGEST}", *figures(paint_times(page)), "17 ms, one frame"


def rows() -> Iterator[Row]:
    with warm_server() as url, chromium() as browser:
        page = new_page(browser)
        page.goto(f"{url}/#design")
        yield from measured(page)
