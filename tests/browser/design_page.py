"""The Design view, as a user finds their way around it."""

import base64
import io
import json
import re
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.browser.train_page import TrainPage

Spot = tuple[float, float]

FIRST_SHAPE = (9, 12)


class DesignPage(TrainPage):
    shape = FIRST_SHAPE

    @classmethod
    def within(cls, train: TrainPage) -> Self:
        """Opens the editor in a page whose errors and requests are already being watched."""
        design = cls(train.page, train.api)
        design.expected_statuses = train.expected_statuses
        design.open()
        return design

    def open(self, url: str = "/#design") -> None:
        self.page.goto(url)
        self.answered()

    def answered(self) -> None:
        expect(self.page.locator(".answer")).to_have_attribute("aria-busy", "false")

    def take(self, *names: str) -> None:
        """Choose tools, tiles, layers or tabs."""
        for name in names:
            self.page.get_by_role("radio", name=name, exact=True).check()

    def in_window(self, spots: Sequence[Spot]) -> list[Spot]:
        self.board.scroll_into_view_if_needed()
        box = self.board.bounding_box()
        assert box
        points = [self.point(*spot, self.shape) for spot in spots]
        return [(box["x"] + x, box["y"] + y) for x, y in points]

    def hold(self, *spots: Spot, **how: Any) -> None:
        """Press on the first spot and jump through the rest, with no events between."""
        first, *rest = self.in_window(spots)
        self.page.mouse.move(*first)
        self.page.mouse.down(**how)
        for point in rest:
            self.page.mouse.move(*point)

    def drag(self, *spots: Spot, **how: Any) -> None:
        self.hold(*spots, **how)
        self.page.mouse.up(**how)

    def touch(self, *moments: list[Spot]) -> None:
        """Put fingers on these spots, moment by moment, and then lift them."""
        screen, fingers = self.page.context.new_cdp_session(self.page), 0
        for spots in [*map(self.in_window, moments), []]:
            kind = "End" if not spots else "Start" if len(spots) > fingers else "Move"
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(spots)]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
            fingers = len(spots)
            self.settle()

    def pixels(self) -> np.ndarray:
        """The ground, as numbers."""
        png = base64.b64decode(self.picture().split(",")[1])
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGBa"), dtype=int)

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def type_json(self, text: str) -> None:
        self.take("JSON")
        self.page.get_by_label("The world as JSON").fill(text)

    def load(self, **world: Any) -> None:
        self.type_json(json.dumps(world))
        self.shape = len(world["grid"]), len(world["grid"][0])
        self.expect_shape(*self.shape)
        self.take("Paint")
        self.answered()

    def expect_shape(self, rows: int, cols: int) -> None:
        label = re.compile(rf"Board of {rows:,} rows? and {cols:,} columns?\.")
        expect(self.page.get_by_role("application", name=label)).to_be_visible()
        self.shape = rows, cols

    def world(self) -> dict[str, Any]:
        """The draft, read off the JSON tab."""
        self.take("JSON")
        world: dict[str, Any] = json.loads(
            self.page.get_by_label("The world as JSON").input_value()
        )
        self.take("Paint")
        return world
