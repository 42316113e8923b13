"""The editor's other ways to a world: text, rules and generators; then playing and keeping it."""

import json
from typing import Literal

import pytest
from playwright.sync_api import expect

import rlcore
from tests.browser.design_page import DesignPage
from tests.browser.test_access import violations
from tests.browser.train_page import TrainPage


@pytest.fixture
def design(train: TrainPage) -> DesignPage:
    return DesignPage.within(train)


def test_faults_in_the_json_are_marked_and_nothing_typed_is_lost(design: DesignPage) -> None:
    design.expected_statuses.add(422)
    panel, text = design.page.locator(".json-panel"), design.page.get_by_label("The world as JSON")
    design.type_json('{"grid": [\n"S.G",\n]}')
    expect(panel).to_contain_text("Line 2: The last item takes no comma")
    typed = '{"grid": ["S🧊G"],\n"legend": {\n"🧊": {"slip": 5}}}'
    design.type_json(typed)
    expect(panel).to_contain_text("Line 3: legend.🧊.slip")

    design.drag((1, 1))
    design.page.reload()
    expect(text).to_have_value(typed)
    text.fill(typed.replace("5", "0.5"))
    design.press("Use my text")
    design.expect_shape(1, 3)
    expect(text).to_have_value(typed.replace("5", "0.5"))
    design.press("Undo")
    assert design.world()["grid"][1] == ".#" + "." * 10


def test_every_setting_has_a_control(design: DesignPage) -> None:
    before = design.world()
    design.take("Rules")
    numbers = {"Slip": 0.25, "Step reward": -2, "Discount": 0.5, "Bump reward": -3, "Move limit": 9}
    for label, value in numbers.items():
        design.enter(label, value)
    design.choose("Slips go", "others")
    design.choose("Goals and pits pay", "on_exit")
    design.choose("The agent sees", "walls")
    design.enter("Sensor noise", 0.25)
    design.press("Add a change")
    design.press("Stay")
    design.page.get_by_label("Description").fill("Cold")
    design.page.get_by_role("textbox", name="Name").fill('<b>="Лёд"')
    world = design.world()
    changed = {field for field in rlcore.World.model_fields if world[field] != before[field]}
    assert set(rlcore.World.model_fields) - changed == {"format", "grid", "legend", "fences"}
    assert rlcore.load(world).name == '<b>="Лёд"'


def test_a_generator_makes_the_world_of_its_seed(design: DesignPage) -> None:
    design.take("Generate")
    design.press("Wilson")
    for label, value in {"Seed": 7, "Loops": 0.2, "Rows": 11}.items():
        design.enter(label, value)
    design.expect_shape(11, 31)
    assert design.world()["grid"] == rlcore.generate("wilson", 11, 31, seed=7, loops=0.2).grid


def test_playing_by_keys_swipes_and_buttons(design: DesignPage) -> None:
    design.load(grid=["S...", "...G"], gamma=1, moves=["right", "down_right", "left", "stay"])
    design.press("Play it")
    design.keys("ArrowUp", "ArrowRight")
    design.press("Stay")
    design.touch([(0, 0)], [(0, 2)])
    design.press("Down right")
    expect(design.narration).to_contain_text("You reached the goal in 4 moves. That is 1.00 short")
    expect(design.fact("Your return")).to_have_text("7.00")
    design.press("Start again")
    design.keys("PageDown", "ArrowRight", "ArrowRight")
    expect(design.narration).to_contain_text("Nothing does better")
    design.keys("Escape")
    assert design.world()["grid"] == ["S...", "...G"]


def test_a_half_made_world_is_saved_and_train_says_what_it_lacks(design: DesignPage) -> None:
    design.expected_statuses.add(422)
    design.load(grid=["..G"], name="Half made")
    design.press("Save")
    design.page.get_by_role("dialog").get_by_role("textbox").press("Enter")
    expect(design.button("Saved")).to_be_visible()
    design.press("Train on it")
    expect(design.page.get_by_text("This world has no start")).to_be_visible()
    design.press("Edit")
    design.drag((0, 0))
    expect(design.button("Save")).to_be_visible()
    design.press("Undo")
    expect(design.button("Saved")).to_be_visible()


def test_the_largest_draft_survives_a_reload_with_its_undo(design: DesignPage) -> None:
    design.page.route("**/api/solve*", lambda _: None)
    design.press("New")
    for label in ("Rows", "Columns"):
        design.page.get_by_role("dialog").get_by_label(label).fill("1024")
    design.press("Start blank")
    design.expect_shape(1024, 1024)
    design.take("Tiles", "Fill")
    blank = design.picture()
    design.board.click()
    filled = design.picture()
    design.page.reload()
    design.expect_shape(1024, 1024)
    assert design.picture() == filled != blank
    design.press("Undo")
    assert design.picture() == blank


def test_each_tab_keeps_its_own_draft(design: DesignPage) -> None:
    design.load(grid=["S.G"])
    other = DesignPage(design.page.context.new_page(), design.api)
    other.open()
    other.expect_shape(1, 3)
    other.type_json(json.dumps({"preset": "cliff"}))
    other.expect_shape(4, 12)
    design.page.reload()
    design.expect_shape(1, 3)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1024), ("dark", 390)])
def test_it_fits_and_axe_finds_nothing(
    design: DesignPage, scheme: Literal["light", "dark"], width: int
) -> None:
    design.page.emulate_media(color_scheme=scheme)
    design.page.set_viewport_size({"width": width, "height": 768})
    design.load(grid=["K#G"], legend={"K": {"kind": "key"}})
    design.take("Wind")
    found = violations(design.page)
    for tab in ("Generate", "Rules"):
        design.take(tab)
        found += violations(design.page)
    design.type_json("{")
    assert found + violations(design.page) == []
    assert design.page.evaluate("document.documentElement.scrollWidth") == width
