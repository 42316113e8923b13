"""The page fits its screen and can be used by everyone."""

from pathlib import Path
from typing import Literal

import pytest
from playwright.sync_api import Page, expect

from tests.browser.train_page import TrainPage

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"

# What is still fading in has too little contrast.
FIND_VIOLATIONS = """async () => {
    const ends = ({ effect }) => effect.getComputedTiming().endTime < 2000;
    await Promise.allSettled(document.getAnimations().filter(ends).map((each) => each.finished));
    const rules = { "target-size": { enabled: true } };  // new in WCAG 2.2, and off by default
    return (await axe.run({ resultTypes: ["violations"], rules })).violations.flatMap(
        ({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)
    );
}"""


def violations(page: Page) -> list[str]:
    page.evaluate(AXE.read_text(encoding="utf-8"))
    return list(page.evaluate(FIND_VIOLATIONS))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(train: TrainPage, scheme: Literal["light", "dark"]) -> None:
    train.page.emulate_media(color_scheme=scheme)
    train.open_run(episodes=500)
    train.expect_status("Finished")
    train.page.get_by_text("More settings").click()
    assert violations(train.page) == []

    train.page.get_by_role("button", name="World:").click()
    assert violations(train.page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_the_library_or_the_dialogs(train, scheme) -> None:
    train.page.emulate_media(color_scheme=scheme)
    train.open_run(world="vault", steps=10)
    assert violations(train.page) == []
    for opener, sign in [("Export", "SVG"), ("Share", "Copy")]:
        train.press(opener)
        expect(train.dialog).to_contain_text(sign)
        assert violations(train.page) == []
        train.press("Close")
    train.paste("0 1 0\n0 0 0")
    expect(train.button("Open in Design")).to_be_enabled()
    assert violations(train.page) == []
    train.press("Close")

    train.go_to("Library")
    train.go_to("Runs")
    train.page.get_by_role("button", name="Delete").first.click()
    expect(train.button("Undo")).to_be_focused()
    assert violations(train.page) == []


def test_the_chosen_theme_survives_a_reload(train: TrainPage) -> None:
    train.open()
    light = train.picture()
    train.press("Use the dark theme")
    train.open()
    expect(train.page.locator("html")).to_have_css("color-scheme", "dark")
    train.until(lambda: train.picture() != light)


@pytest.mark.parametrize("width", [1366, 1024])
def test_board_controls_and_curves_fit_without_scrolling(train: TrainPage, width: int) -> None:
    train.page.set_viewport_size({"width": width, "height": 768})
    train.open()
    for part in [train.board, train.button("Play"), *train.page.get_by_role("figure").all()]:
        expect(part).to_be_in_viewport(ratio=1)
    assert train.page.evaluate("document.documentElement.scrollHeight") == 768
    titles = train.page.locator("figcaption")
    assert titles.evaluate_all("all => all.every(t => t.scrollWidth <= t.clientWidth)")


def test_a_phone_shows_the_board_first(train: TrainPage) -> None:
    train.page.set_viewport_size({"width": 390, "height": 844})
    train.open()
    expect(train.button("Play")).to_be_in_viewport(ratio=1)
    board, play = train.board.bounding_box(), train.button("Play").bounding_box()
    assert board
    assert play
    assert board["y"] + board["height"] <= play["y"]
    parts = [train.fact("The best possible"), *map(train.page.locator, (".curves", ".explain"))]
    tops = [part.evaluate("part => part.getBoundingClientRect().top") for part in parts]
    assert tops == sorted(tops)
    assert train.page.evaluate("document.documentElement.scrollWidth") == 390


def test_shortcuts_can_be_turned_off(train: TrainPage) -> None:
    train.open()
    train.page.keyboard.press("?")
    train.page.get_by_label("Use single-key shortcuts").uncheck()
    train.press("Close")
    train.page.keyboard.press("2")
    expect(train.page.get_by_role("radio", name="Value")).to_be_checked()
