"""The page in headless Chromium, at 1366 x 768"""

import statistics
from collections.abc import Iterator

import httpx
from playwright.sync_api import Page, expect

from benchmarks.serving import chromium, new_page, warm_server
from benchmarks.timing import Row

COLUMNS = ("Work", "Figure", "Target")
CLICKS = 9
SIDE = 64
WATCH_MS = 5000

# From the click until the screen frame in which the board has been drawn with the run's tables.
# The legend appears with the first tables, and the board paints in the animation frame after.
TIME_NEXT_CLICK = """() => {
    window.wait = new Promise((resolve) => addEventListener("click", (click) => {
        const observer = new MutationObserver(() => {
            if (!document.querySelector(".legend")) return;
            observer.disconnect();
            const stop = () => resolve(performance.now() - click.timeStamp);
            requestAnimationFrame(() => setTimeout(stop));
        });
        observer.observe(document.body, { childList: true, subtree: true });
    }, { once: true, capture: true }));
}"""

# From the click until the screen frame that shows the finished table of a study that is new.
TIME_NEXT_STUDY = """() => {
    const before = location.hash;
    window.wait = new Promise((resolve) => addEventListener("click", (click) => {
        const observer = new MutationObserver(() => {
            if (location.hash === before || !document.querySelector(".study .finished")) return;
            observer.disconnect();
            const stop = () => resolve(performance.now() - click.timeStamp);
            requestAnimationFrame(() => setTimeout(stop));
        });
        observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    }, { once: true, capture: true }));
}"""

# The browser reports only the tasks that take over 50 ms.
WATCH = """(duration) => new Promise((resolve) => {
    let [frames, updates, longest] = [0, 0, 0];
    new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({ type: "longtask" });
    new MutationObserver(() => updates++)
        .observe(document.querySelector(".counter"), { characterData: true, subtree: true });
    requestAnimationFrame((began) => requestAnimationFrame(function count(now) {
        frames++;
        const seconds = (now - began) / 1000;
        if (now - began < duration) requestAnimationFrame(count);
        else resolve([frames / seconds, updates / seconds, longest]);
    }));
})"""


def first_frame_ms(page: Page, url: str) -> float:
    """The median of several clicks, each of which starts a new run."""
    page.goto(url)
    expect(page.locator("dt:text-is('The best possible') + dd")).not_to_have_text("–")
    waits: list[float] = []
    for _ in range(CLICKS):
        page.evaluate(TIME_NEXT_CLICK)
        page.get_by_role("button", name="Play", exact=True).click()
        waits.append(page.evaluate("window.wait"))
        page.get_by_role("button", name="Reset").click()
        page.wait_for_timeout(200)
    return statistics.median(waits)


def study_seconds(page: Page, url: str) -> list[float]:
    """Compare's first study, several times over, each time on new seeds."""
    page.goto(f"{url}/#compare")
    waits: list[float] = []
    for click in range(CLICKS):
        page.get_by_label("First seed").fill(str(100 * click))
        page.evaluate(TIME_NEXT_STUDY)
        page.get_by_role("button", name="Run the study").click()
        waits.append(page.evaluate("window.wait") / 1000)
        expect(page.get_by_role("rowheader")).to_contain_text(["100 finished"] * 2)
        page.wait_for_timeout(500)
    return waits


def flat_out(page: Page, url: str) -> tuple[float, float, float]:
    """Screen frames a second, updates of the run a second, and the longest task in ms."""
    grid = ["S" + "." * (SIDE - 1), *["." * SIDE] * (SIDE - 2), "." * (SIDE - 1) + "G"]
    request = {"world": {"grid": grid, "slip": 0.1}, "algorithm": "q_learning", "steps": 10**11}
    run = httpx.post(f"{url}/api/runs", json=request, timeout=60).raise_for_status().json()
    try:
        page.goto(run["url"])
        page.get_by_role("img", name="Return: now").wait_for()
        frames, updates, longest = page.evaluate(WATCH, WATCH_MS)
        return frames, updates, longest
    finally:
        httpx.delete(f"{url}/api/runs/{run['id']}")


def rows() -> Iterator[Row]:
    with warm_server() as url, chromium() as browser:
        page = new_page(browser)
        wait = first_frame_ms(page, url)
        studies = study_seconds(page, url)
        frames, updates, longest = flat_out(page, url)
    world = f"{SIDE} x {SIDE} world flat out"
    task = f"{longest:.0f} ms" if longest else "under 50 ms"
    yield "Click on Play to first frame", f"{wait:.0f} ms", "under 100 ms"
    study = f"{statistics.median(studies):.2f} s (the first {studies[0]:.2f} s)"
    yield "Click to the finished table of 2 x 100 seeds on the cliff", study, "under 1.5 s"
    yield f"A {world}", f"{frames:.0f} frames/s ({updates:.0f} updates/s)", "60 frames/s"
    yield "The longest task meanwhile", task, "none over 50 ms"
