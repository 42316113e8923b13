"""Partial sight: what the agent sees, what looks alike, and grades that say what they are."""

import re

from playwright.sync_api import expect

from tests.browser.design_page import DesignPage
from tests.browser.train_page import TrainPage

BOUND = "Upper bound (full sight)"


def test_memory_is_offered_graded_by_estimate_and_left_behind(train: TrainPage) -> None:
    train.expected_statuses = {422}
    train.open()
    expect(train.number_box("History")).to_have_count(0)
    train.choose_world("t_maze")
    expect(train.fact(BOUND)).to_have_text("3.14")
    train.enter("History", 32)
    expect(train.page.locator(".refused")).to_contain_text("for Q-learning the most is 8")
    train.enter("History", 4)
    train.press("Step")
    expect(train.page.locator(".sight-bar p")).to_have_text(re.compile("It sees (a wall|walls) "))
    expect(train.fact("Its policy is worth")).to_contain_text("≈")
    expect(train.page.locator(".estimate")).to_have_text(re.compile(r"\d rollouts.* to "))
    expect(train.fact("Wrong arrows")).to_have_count(0)
    seen = train.picture()
    train.press("Show sight")
    train.until(lambda: train.picture() != seen)

    train.choose("The agent sees", "cell")
    expect(train.number_box("History")).to_have_count(0)
    train.press("Step")
    expect(train.fact("Wrong arrows")).to_be_visible()
    assert train.run()["spec"]["params"]["history"] == 1


def test_a_blind_agents_chances_are_in_view(train: TrainPage) -> None:
    train.open_run(world="short_corridor", params={"epsilon": 0.2}, steps=500)
    expect(train.page.locator(".chances")).to_have_text(re.compile("[19]0% · right [19]0%"))
    expect(train.page.locator(".estimate")).to_have_count(0)


def test_a_designed_world_keeps_its_sight_and_is_played_in_the_dark(train: TrainPage) -> None:
    design = DesignPage.within(train)
    design.take("Rules")
    design.choose("The agent sees", "walls")
    design.enter("Sensor noise", 0.25)
    expect(design.page.get_by_role("radio", name="Look-alikes")).to_be_checked()
    design.drag((4, 4))
    design.press("Play it")
    expect(design.narration).to_contain_text("You see")
    expect(design.board).to_have_attribute("aria-label", re.compile("of 1 row and 1 column"))
    design.press("Train on it")
    train.press("Step")
    world = train.run()["spec"]["world"]
    assert (world["observation"], world["sensor_noise"]) == ("walls", 0.25)
