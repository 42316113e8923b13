"""The page, from the Train view, as a user finds their way around it."""

import re
from collections.abc import Callable
from typing import Any

import httpx
from playwright.sync_api import ConsoleMessage, Locator, Page, expect

from tests.api.client import eventually

LARGEST_CELL = 132

READ_PIXEL = """(canvas, [x, y]) => [
    ...canvas.getContext("2d").getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data
]"""

PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files)
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""

AWKWARD_NAME = "=1+1 <img src=x onerror=\"alert(1)\"> & 'Ωμέγα' 迷路"


class TrainPage:
    def __init__(self, page: Page, api: httpx.Client) -> None:
        self.page = page
        self.api = api
        self.board = page.get_by_role("application")
        self.notice = page.locator(".notices")
        self.dialog = page.get_by_role("dialog")
        self.toasts = page.get_by_role("region", name="Messages")
        self.narration = page.locator(".narration")
        self.errors: list[str] = []
        self.requests: list[str] = []
        self.expected_statuses: set[int] = set()
        page.on("console", self._note_console)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))

    def _note_console(self, message: ConsoleMessage) -> None:
        # The browser logs every refused request, the ones that a test provokes included.
        provoked = any(f"status of {status}" in message.text for status in self.expected_statuses)
        if message.type == "error" and not provoked:
            self.errors.append(message.text)

    def open(self, url: str = "/") -> None:
        self.page.goto(url)
        optimum = self.fact("The best possible").or_(self.fact("Upper bound (full sight)"))
        expect(optimum).not_to_have_text("–")

    def open_run(self, **request: Any) -> dict[str, Any]:
        """Start a run as a script would, and open its address."""
        body = {"world": "cliff", "algorithm": "q_learning", "seed": 0, **request}
        run: dict[str, Any] = self.api.post("runs", json=body).raise_for_status().json()
        self.open(run["url"])
        return run

    def run(self, run_id: str | None = None) -> dict[str, Any]:
        """The server's account of a run: by default, the one in the address."""
        if run_id is None:
            expect(self.page).to_have_url(re.compile("#run="))
            run_id = self.page.url.split("#run=")[1]
        info: dict[str, Any] = self.api.get(f"runs/{run_id}").raise_for_status().json()
        return info

    def until(self, holds: Callable[[], object]) -> None:
        """For what `expect` cannot watch. The page's events are delivered meanwhile."""
        eventually(lambda: holds() or self.page.wait_for_timeout(40))

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name: str) -> None:
        self.button(name).click()

    def go_to(self, name: str) -> None:
        self.page.get_by_role("link", name=name, exact=True).click()

    def expect_view(self, name: str) -> None:
        expect(self.page.locator(".tabs [aria-current]")).to_have_text(name)

    def paste(self, text: str) -> None:
        self.page.evaluate(PASTE, text)

    def drop(self, files: dict[str, bytes]) -> None:
        self.page.evaluate(DROP, [[name, list(content)] for name, content in files.items()])

    def export(self, kind: str) -> tuple[str, bytes]:
        """The name and the content of the file that an offer of the Export dialog gives."""
        self.press("Export")
        with self.page.expect_download() as download:
            self.dialog.get_by_role("button", name=re.compile(f"^{kind}")).click()
        return download.value.suggested_filename, download.value.path().read_bytes()

    def give_name(self, name: str) -> None:
        self.dialog.get_by_label("Name").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.dialog).to_have_count(0)

    def fact(self, name: str) -> Locator:
        return self.page.locator(f"dt:text-is('{name}') + dd")

    def number_box(self, label: str) -> Locator:
        return self.page.get_by_role("spinbutton", name=label)

    def enter(self, label: str, value: float) -> None:
        self.number_box(label).fill(str(value))
        self.number_box(label).press("Enter")

    def choose(self, label: str, option: str) -> None:
        self.page.get_by_role("combobox", name=label, exact=True).select_option(option)

    def choose_world(self, preset_id: str) -> None:
        name = next(p["name"] for p in self.api.get("presets").json() if p["id"] == preset_id)
        self.page.get_by_role("button", name="World:").click()
        self.page.get_by_role("dialog").get_by_text(name, exact=True).first.click()

    def choose_algorithm(self, algorithm_id: str) -> None:
        self.page.get_by_role("button", name="Algorithm:").click()
        self.dialog.locator(f"[value={algorithm_id}]").click()

    def choose_layer(self, label: str) -> None:
        self.page.get_by_role("radio", name=label, exact=True).check()

    def expect_status(self, word: str) -> None:
        expect(self.page.locator(".badge[role=status]")).to_have_text(word)

    def expect_inspected(self, row: int, col: int) -> None:
        expect(self.page.locator(".inspector h2")).to_have_text(f"Row {row}, column {col}")

    def expect_read(self, words: str | re.Pattern[str]) -> None:
        """What a screen reader has last been told of a cell."""
        reading = self.page.locator(".board [aria-live=polite]")
        expect(reading.filter(has_text="Row")).to_contain_text(words)

    def point(self, row: float, col: float, shape: tuple[int, int]) -> tuple[float, float]:
        """Where a place lies on the board while the whole world is in sight."""
        box = self.board.bounding_box()
        assert box
        rows, cols = shape
        size = int(min(box["width"] / cols, box["height"] / rows, LARGEST_CELL))
        x = box["width"] / 2 + (col + 0.5 - cols / 2) * size
        return x, box["height"] / 2 + (row + 0.5 - rows / 2) * size

    def click_cell(self, row: int, col: int, shape: tuple[int, int]) -> None:
        x, y = self.point(row, col, shape)
        self.board.click(position={"x": x, "y": y})

    def settle(self) -> None:
        """Wait until what the page now knows has been painted."""
        self.page.evaluate(
            "new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def colour(self, row: int, col: int, shape: tuple[int, int]) -> list[int]:
        """A cell's fill, read off its number and its arrows."""
        self.settle()
        point = self.point(row + 0.3, col + 0.3, shape)
        pixel: list[int] = self.board.locator("canvas").first.evaluate(READ_PIXEL, point)
        return pixel[:3]

    def picture(self) -> str:
        """Everything drawn on the board."""
        self.settle()
        canvases = self.board.locator("canvas")
        return str(canvases.evaluate_all("all => all.map(canvas => canvas.toDataURL()).join()"))
