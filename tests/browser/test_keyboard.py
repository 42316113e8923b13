"""The page with keys alone, and what it then tells a screen reader."""

import re

from playwright.sync_api import Locator, expect

from tests.browser.test_access import violations
from tests.browser.train_page import TrainPage

# Notes each change to the text of a live region.
LISTEN = """() => {
    const live = "[aria-live], [role=status], [role=alert], output";
    window.heard = [];
    new MutationObserver((changes) => {
        for (const { target } of changes) {
            const region = (target.closest ? target : target.parentElement)?.closest(live);
            if (region && region.ariaLive !== "off") heard.push(region.textContent);
        }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def tab_to(train: TrainPage, target: Locator) -> None:
    for _ in range(60):
        train.page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return expect(target).not_to_have_css("outline-style", "none")
    raise AssertionError(f"Tab never reached {target}")


def expect_quiet(train: TrainPage) -> None:
    """While the agent takes more steps, no live region changes."""
    train.page.evaluate(LISTEN)
    for _ in range(3):
        steps = train.fact("Steps")
        expect(steps).not_to_have_text(steps.inner_text())
    assert train.page.evaluate("heard") == []


def test_train_is_read_cell_by_cell_and_keeps_the_focus(train: TrainPage) -> None:
    page, press = train.page, train.page.keyboard.press
    train.open_run(algorithm="value_iteration")
    train.expect_status("Finished")
    tab_to(train, train.button("Skip the header"))
    press("Enter")
    tab_to(train, train.board)
    train.expect_read("Row 2, column 11. Floor. Value −1.00. Best action down. On the path.")
    press("ArrowDown")
    train.expect_read("Row 3, column 11. Goal: ")
    press("ArrowDown")
    train.expect_read("Edge. Row 3, column 11.")
    train.button("Cell on the left").dispatch_event("click")
    train.expect_read("Row 3, column 10. Cliff: −100, back to the start.")
    press("ArrowUp")
    press("2")
    train.expect_read(
        "Best action right. By action: up −4.00, right −2.00, down −113.0, left −4.00."
    )
    press("Control+Alt+r")  # VoiceOver's, and no reset
    press("5")
    expect(train.board).to_have_count(2)
    expect(train.board.first).to_be_focused()
    train.expect_status("Finished")

    tab_to(train, opener := page.get_by_role("button", name="World:"))
    press("Enter")
    expect(train.dialog).to_be_visible()
    press("Escape")
    train.settle()
    expect(opener).to_be_focused()
    for view in ["Present", "Train"]:
        press("v")
        expect(page).to_have_title(f"{view} · Gridlab")
        expect(page.get_by_role("main").filter(has=train.board)).to_be_focused()


def test_training_and_racing_do_not_chatter(train: TrainPage) -> None:
    press = train.page.keyboard.press
    train.open()
    train.board.press("ArrowUp")
    press("Space")
    train.expect_status("Running")
    expect(train.fact("Steps")).to_have_text(re.compile(r"\d\d"))
    expect_quiet(train)
    press("r")

    train.page.goto("about:blank")
    train.page.goto("/#compare")
    train.choose_layer("Race")
    train.board.first.press("ArrowDown")
    train.expect_read("Edge. Row 3, column 0. Start.")
    press("Space")
    expect(train.fact("Steps")).to_have_text(re.compile(r"\d\d"))
    expect_quiet(train)
    press("f")
    train.board.last.press("ArrowUp")
    train.expect_read("Row 2, column 0. Floor. Value −12.00. Best action right.")
    course = re.compile(r"SARSA ends at .+, from .+, lowest .+, highest ")
    expect(train.page.get_by_role("img", name=course).first).to_be_visible()


def test_a_world_is_painted_and_a_lesson_walked_by_ear(train: TrainPage) -> None:
    page, press = train.page, train.page.keyboard.press
    page.goto("/#design")
    train.board.press("ArrowRight")
    train.expect_read(re.compile(r"Floor\. Value .+\. Best action "))
    press("Space")
    train.expect_read(re.compile(r"column \d+\. Wall\.$"))
    press("p")
    tab_to(train, page.get_by_role("textbox", name="Name"))
    page.keyboard.type("pier")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("pier")

    page.goto("/#lessons=reward-and-return")
    train.expect_read("Row 1, column 0. Start. The agent is here.")
    train.board.press("Shift+ArrowRight")
    train.expect_read("Row 1, column 1. Pays −5.")
    press("ArrowUp")
    train.expect_read("Row 0, column 0. Floor. The agent is here.")
    assert violations(page) == []
