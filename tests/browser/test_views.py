"""Moving between Design, Train and Library, and Train in a world with keys."""

from playwright.sync_api import expect

from tests.browser.train_page import TrainPage

CORRIDOR = {
    "grid": ["SkDG"],
    "legend": {
        "k": {"kind": "key", "color": "<b>Ωμέγα"},
        "D": {"kind": "door", "color": "<b>Ωμέγα"},
    },
    "moves": ["right"],
    "gamma": 1,
}


def test_a_run_goes_on_through_other_views_a_reload_and_the_back_button(train: TrainPage) -> None:
    train.open()
    train.press("Play")
    run = train.run()

    train.go_to("Library")
    train.page.keyboard.press("r")
    train.go_to("Runs")
    train.page.reload()
    expect(train.page.get_by_role("list", name="Runs")).to_be_visible()
    train.page.go_back()
    train.page.go_back()

    train.expect_view("Train")
    train.expect_status("Running")
    assert train.run()["id"] == run["id"]
    train.press("Reset")


def test_settings_that_have_not_been_run_survive_a_reload(train: TrainPage) -> None:
    train.open()
    train.choose_world("cliff")
    train.enter("Discount", 0.5)
    train.page.reload()
    expect(train.button("World: The cliff")).to_be_visible()
    expect(train.number_box("Discount")).to_have_value("0.5")


def test_space_plays_after_a_button_was_clicked(train: TrainPage) -> None:
    train.open()
    train.press("Step")
    train.expect_status("Paused")
    train.page.keyboard.press("Space")
    train.expect_status("Running")
    train.press("Reset")


def test_the_key_layer_follows_the_agent_until_one_is_chosen(train: TrainPage) -> None:
    train.open_run(world=CORRIDOR, paused=True)
    inspector, key = train.page.locator(".inspector"), train.button("<b>ωμέγα")
    train.click_cell(0, 2, (1, 4))
    expect(inspector).to_contain_text("door: a wall without its key")
    closed = train.colour(0, 2, (1, 4))

    train.press("Step")

    expect(train.narration).to_contain_text("took the <b>ωμέγα key")
    expect(key).to_have_attribute("aria-pressed", "true")
    expect(inspector).to_contain_text("door: open")
    expect(inspector.locator("tfoot")).to_contain_text("10.00")
    expect(train.page.locator(".tile-key")).to_contain_text("key: taken")
    train.until(lambda: train.colour(0, 2, (1, 4)) != closed)

    key.click()
    expect(inspector).to_contain_text("door: a wall without its key")
    train.press("Follow the agent")
    expect(inspector).to_contain_text("door: open")


def test_watching_passes_through_the_key_layers(train: TrainPage) -> None:
    train.open_run(world=CORRIDOR | {"grid": ["Sk......DG"]}, episodes=3)
    train.expect_status("Finished")
    key = train.button("<b>ωμέγα")
    expect(key).to_have_attribute("aria-pressed", "false")
    train.press("Watch")
    expect(key).to_have_attribute("aria-pressed", "true")
    expect(train.narration).to_contain_text("reached the goal in 9 moves")
    expect(key).to_have_attribute("aria-pressed", "false")


def test_a_world_without_a_start_says_so_and_leads_to_design(train: TrainPage) -> None:
    train.expected_statuses = {422}
    train.open()
    train.paste('{"grid": ["..G"]}')
    train.press("Train on it")
    expect(train.notice).to_contain_text("has no start")
    train.press("Open it in Design")
    train.expect_view("Design")
