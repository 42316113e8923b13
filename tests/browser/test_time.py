"""Going back in a run, changing it on its way, and taking it elsewhere."""

from typing import Any

from playwright.sync_api import Locator, expect

from tests.browser.test_access import violations
from tests.browser.train_page import TrainPage

CLIFF = (4, 12)


def timeline(train: TrainPage) -> Locator:
    return train.page.get_by_role("slider", name="Timeline")


def drag(train: TrainPage, element: Locator, *shares: float) -> None:
    """Press at the first share of its width, and let go at the last."""
    box = element.bounding_box()
    assert box
    mouse, y = train.page.mouse, box["y"] + box["height"] / 2
    mouse.move(box["x"] + shares[0] * box["width"], y)
    mouse.down()
    for share in shares[1:]:
        mouse.move(box["x"] + share * box["width"], y, steps=5)
    mouse.up()


def events(train: TrainPage) -> list[dict[str, Any]]:
    return list(train.run()["spec"]["events"])


def test_the_timeline_goes_back_and_loses_nothing(train: TrainPage) -> None:
    train.open_run(steps=5000)
    train.expect_status("Finished")
    expect(train.fact("Steps")).to_have_text("5,000")
    at_the_end = train.picture()

    drag(train, timeline(train), 0.9, 0.1, 0.5)
    train.expect_status("Paused")
    step = int(timeline(train).input_value())
    assert 2400 < step < 2600
    expect(train.fact("Steps")).to_have_text(f"{step:,}")
    train.page.keyboard.type("bb")
    expect(train.fact("Steps")).to_have_text(f"{step - 2:,}")
    expect(train.page.locator(".has-cursor")).to_have_count(3)

    train.page.locator(".u-over").first.click(position={"x": 20, "y": 20})
    ends = train.api.get(f"runs/{train.run()['id']}/returns").json()["curve"]
    expect(train.fact("Steps")).not_to_have_text(f"{step - 2:,}")
    assert train.run()["steps"] in [bucket["step"] for bucket in ends]

    train.press("Finish")
    train.expect_status("Finished")
    train.until(lambda: train.picture() == at_the_end)
    train.press("Continue")
    expect(train.fact("Steps")).to_have_text("10,000")


def test_a_drag_is_one_change_and_in_the_past_it_forks(train: TrainPage) -> None:
    train.open()
    train.page.keyboard.type("sss")
    expect(train.fact("Steps")).to_have_text("3")
    parent = train.run()["id"]

    drag(train, train.page.get_by_role("slider", name="Step size slider"), 0.9, 0.6, 0.3)
    expect(train.page.get_by_role("img", name="Step 3: alpha")).to_be_visible()
    alpha = train.number_box("Step size α").input_value()
    assert events(train) == [{"type": "set_params", "step": 3, "params": {"alpha": float(alpha)}}]

    train.press("Step back")
    expect(train.number_box("Step size α")).not_to_have_value(alpha)
    train.enter("Slip", 0.5)
    expect(train.toasts).to_contain_text("Forked at step 2")
    train.page.reload()
    expect(train.number_box("Slip")).to_have_value("0.5")
    assert train.run()["forked_from"] == {"id": parent, "step": 2}

    train.press("Back to the parent")
    expect(timeline(train)).to_have_attribute("max", "3")
    expect(train.number_box("Slip")).not_to_have_value("0.5")
    assert train.run()["id"] == parent


def test_steering_and_walls_act_on_the_run(train: TrainPage) -> None:
    train.open()
    train.choose_world("cliff")
    expect(train.fact("The best possible")).to_have_text("−13.00")
    train.press("Steer")
    train.click_cell(0, 0, CLIFF)
    train.page.keyboard.press("ArrowUp")
    train.press("Right")
    expect(train.fact("Steps")).to_have_text("2")
    assert [event["action"] for event in events(train)] == ["up", "right"]
    train.expect_inspected(0, 0)

    train.press("Walls")
    train.click_cell(2, 5, CLIFF)
    expect(train.page.get_by_role("img", name="Step 2: grid")).to_be_visible()
    expect(train.fact("The best possible")).to_have_text("−15.00")
    assert train.run()["present"]["world"]["grid"][2][5] == "#"
    assert violations(train.page) == []

    train.press("Reset")
    train.expect_status("Ready")
    expect(train.fact("The best possible")).to_have_text("−15.00")


def test_a_downloaded_run_opens_with_its_past(train: TrainPage) -> None:
    first = train.open_run(world="blocking_maze", algorithm="dyna_q", steps=3000)
    train.expect_status("Finished")
    name, content = train.export("Run")
    train.press("Reset")

    train.drop({name: content})

    expect(train.fact("Steps")).to_have_text("3,000")
    assert train.run()["id"] != first["id"]
    best = train.fact("The best possible").inner_text()
    train.page.keyboard.type("pb")
    expect(train.fact("Steps")).to_have_text("999")
    expect(train.fact("The best possible")).not_to_have_text(best)


def test_prediction_is_measured_against_the_exact_values(train: TrainPage) -> None:
    train.open()
    train.choose_algorithm("td_prediction")
    expect(train.number_box("Randomness")).to_have_count(0)
    train.choose("Policy π", "epsilon_optimal")
    train.enter("Randomness", 0.3)
    train.press("Episode")

    expect(train.page.get_by_role("figure").first).to_contain_text("Value error")
    expect(train.fact("Its values are off by")).not_to_have_text("–")
    assert train.run()["spec"]["params"]["epsilon"] == 0.3


def test_offline_learning_takes_a_file(train: TrainPage) -> None:
    table = b"row,col,action,reward,next_row,next_col,terminated\n0,0,right,-1,0,1,false\n"
    train.open()
    train.choose_algorithm("offline_q")
    train.page.get_by_text("More settings").click()
    with train.page.expect_file_chooser() as chooser:
        train.press("Your own data")
    chooser.value.set_files({"name": "moves.csv", "mimeType": "text/csv", "buffer": table})
    expect(train.number_box("Transitions")).to_have_count(0)

    train.press("Step")

    expect(train.button("Steer")).to_have_count(0)
    assert train.run()["spec"]["params"]["data"] == table.decode()


def test_a_refused_file_is_not_said_to_be_in_use(train: TrainPage) -> None:
    train.expected_statuses = {422}
    train.open()
    train.choose_algorithm("offline_q")
    train.page.get_by_text("More settings").click()
    file = {"name": "moves.csv", "mimeType": "text/csv", "buffer": b"no,such\ncolumns,here\n"}
    train.page.locator(".file-field input").set_input_files(file)
    expect(train.page.locator(".refused")).to_contain_text("A file of 2 lines was refused.")


def test_typing_the_value_that_a_schedule_shows_makes_it_constant(train: TrainPage) -> None:
    falling = {"kind": "exponential", "start": 0.5, "end": 0, "over": 1, "per": "step"}
    train.open_run(params={"epsilon": falling}, steps=500)
    expect(train.fact("Exploration now")).to_have_text("≈0")

    train.enter("Exploration ε", 0.5)

    expect(train.fact("Exploration now")).to_have_text("0.5")
    assert train.run()["present"]["params"]["epsilon"] == 0.5


def test_the_books_settings_last_as_long_as_its_world(train: TrainPage) -> None:
    train.open()
    train.enter("Exploration ε", float(train.number_box("Exploration ε").input_value()))
    expect(train.page.locator(".course", has_text="Exploration")).to_contain_text("Stays constant")
    train.choose_world("cliff")
    train.press("Use the book's settings")
    train.choose_algorithm("sarsa")
    train.press("Finish")
    train.expect_status("Finished")
    spec = train.run()["spec"]
    assert (spec["params"]["alpha"], spec["params"]["epsilon"], spec["episodes"]) == (0.5, 0.1, 500)
    expect(train.fact("Moves an episode")).to_have_text("17")
    train.choose_world("maze")
    expect(train.button("Use the defaults")).to_have_count(0)


def test_an_opened_run_keeps_its_budget_to_itself(train: TrainPage) -> None:
    train.open_run(steps=7)
    train.choose_algorithm("sarsa")
    train.press("Step")
    expect(train.fact("Steps")).to_have_text("1")
    assert train.run()["spec"]["steps"] > 7
