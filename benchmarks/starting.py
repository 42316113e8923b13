"""Starting and stopping, once the kernels are compiled: the best of five"""

import signal
import subprocess
import time
from collections.abc import Iterator

import httpx
from playwright.sync_api import Browser, Page

from benchmarks.serving import chromium, new_page, warm_server
from benchmarks.timing import Row
from tests.serving import GRIDLAB, running_server

COLUMNS = ("Work", "Figure", "Target")
TRIES = 5
COMMANDS = {
    "--help": "0.3 s",
    "solve cliff": "1.5 s",
    "train cliff q_learning": "",
    "compare cliff sarsa q_learning": "",
}

# Train is usable once it shows the exact answer. This is the time since the navigation began.
NOTE_WHEN_USABLE = """window.usable = new Promise((resolve) => new MutationObserver(() => {
    const terms = [...document.querySelectorAll("dt")];
    const best = terms.find((term) => term.textContent === "The best possible");
    if (/\\d/.test(best?.nextElementSibling.textContent ?? "")) resolve(performance.now() / 1000);
}).observe(document, { characterData: true, childList: true, subtree: true }))"""
SCRIPT_BYTES = """performance.getEntriesByType("resource")
    .filter(({ name }) => name.endsWith(".js"))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""


def command_seconds(line: str) -> float:
    began = time.perf_counter()
    subprocess.run([*GRIDLAB, *line.split()], check=True, capture_output=True)
    return time.perf_counter() - began


def watched_page(browser: Browser) -> Page:
    page = new_page(browser)
    page.add_init_script(NOTE_WHEN_USABLE)
    return page


def until_usable(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.evaluate("window.usable"))


def a_servers_life(browser: Browser) -> tuple[float, float, float]:
    """Seconds until it listens, until its page is usable, and from Ctrl-C until it has gone."""
    with watched_page(browser) as page:
        began = time.perf_counter()
        with running_server(ready=False) as server:
            listening = time.perf_counter() - began
            until_usable(page, server.url)
            usable = time.perf_counter() - began
            wish = {"world": "cliff", "algorithm": "q_learning", "steps": 10**11}
            run = httpx.post(f"{server.url}/api/runs", json=wish, timeout=60).json()
            page.goto(run["url"])
            page.get_by_role("img", name="Return: now").wait_for()
            began = time.perf_counter()
            server.process.send_signal(signal.SIGINT)
            server.process.wait()
            return listening, usable, time.perf_counter() - began


def two_visits(browser: Browser, url: str) -> tuple[float, float, float]:
    """Seconds with an empty cache and with a full one, and the bytes of script."""
    with watched_page(browser) as page:
        first, size = until_usable(page, url), page.evaluate(SCRIPT_BYTES)
        page.goto("about:blank")
        return first, until_usable(page, url), size


def rows() -> Iterator[Row]:
    for line, target in COMMANDS.items():
        best = min(command_seconds(line) for _ in range(TRIES))
        yield f"gridlab {line}", f"{best:.2f} s", target
    with chromium() as browser:
        with warm_server() as url:
            visits = [two_visits(browser, url) for _ in range(TRIES)]
        lives = [a_servers_life(browser) for _ in range(TRIES)]
    first, again, size = map(min, zip(*visits, strict=True))
    listening, usable, stopping = zip(*lives, strict=True)
    yield "gridlab serve, until it listens", f"{min(listening):.2f} s", ""
    yield "gridlab serve, until its page is usable", f"{min(usable):.2f} s", ""
    yield "Ctrl-C with a watched run flat out, at worst", f"{max(stopping):.2f} s", "2 s"
    yield "The page is usable, on a first visit", f"{first:.2f} s", "1 s"
    yield "The page is usable, on a later one", f"{again:.2f} s", "1 s"
    yield "Its script until then, gzipped", f"{size / 1000:.0f} kB", "200 kB"
