"""From the first visit to a finished run."""

from playwright.sync_api import expect

from tests.browser.train_page import TrainPage


def test_one_click_starts_learning_on_the_first_preset(train: TrainPage) -> None:
    first = train.api.get("presets").json()[0]
    train.open()
    expect(train.page.get_by_text(first["teaches"])).to_be_visible()
    train.expect_status("Ready")
    assert "#run" not in train.page.url
    untouched = train.picture()

    train.press("Play")

    expect(train.fact("Episodes")).not_to_have_text("0")
    expect(train.page.get_by_role("img", name="Return: now")).to_be_visible()
    train.until(lambda: train.picture() != untouched)
    spec = train.run()["spec"]
    assert (spec["algorithm"], spec["world"]["grid"]) == ("q_learning", first["world"]["grid"])

    train.press("Pause")
    train.expect_status("Paused")
    expect(train.fact("Steps")).to_have_text(f"{train.run()['steps']:,}")


def test_q_learning_finds_the_edge_of_the_cliff_and_walks_it(train: TrainPage) -> None:
    train.open()
    train.choose_world("cliff")
    train.press("Finish")

    train.expect_status("Finished")
    expect(train.fact("Its policy is worth")).to_have_text("−13.00")
    expect(train.fact("The best possible")).to_have_text("−13.00")
    expect(train.page.get_by_role("img", name="True worth of its policy: now −13")).to_be_visible()
    expect(train.button("Step")).to_be_disabled()
    finished = train.run()

    train.press("Watch")
    expect(train.narration).to_have_text("It reached the goal in 13 moves, for a return of −13.")
    assert train.run()["steps"] == finished["steps"]

    train.press("Play again")
    train.expect_status("Running")
    assert train.run()["id"] != finished["id"]


def test_keys_step_play_and_reset(train: TrainPage) -> None:
    train.open()
    keyboard = train.page.keyboard
    keyboard.type("sss")
    expect(train.fact("Steps")).to_have_text("3")
    expect(train.narration).to_contain_text("it chose")

    keyboard.press("e")
    expect(train.fact("Episodes")).not_to_have_text("0")

    keyboard.type("[[ ")
    train.expect_status("Running")
    run = train.run()
    expect(train.page.get_by_text(f"{run['speed']:.0f} steps/s")).to_be_visible()

    keyboard.press("r")
    train.expect_status("Ready")
    expect(train.fact("Steps")).to_have_text("0")
    train.until(lambda: train.run(run["id"])["status"] == "stopped")


def test_policy_iteration_shows_its_phases(train: TrainPage) -> None:
    train.open()
    train.choose_world("four_by_three")
    train.choose_algorithm("policy_iteration")
    expect(train.button("Episode")).to_have_count(0)
    expect(train.page.get_by_role("radio", name="Visits")).to_have_count(0)

    train.press("Step")
    expect(train.narration).to_contain_text("Evaluation")
    train.press("Finish")

    train.expect_status("Finished")
    expect(train.narration).to_contain_text("Improvement")
    expect(train.fact("Its policy is worth")).to_have_text("0.745")
    expect(train.page.get_by_role("img", name="Largest change")).to_be_visible()


def test_every_algorithm_runs_from_its_form(train: TrainPage) -> None:
    train.open()
    for algorithm in train.api.get("algorithms").json():
        train.choose_algorithm(algorithm["id"])
        for param in (param for param in algorithm["params"] if param["primary"]):
            if param["only_with"] or param["blank"]:
                continue
            expect(train.page.get_by_label(param["label"]).first).to_be_visible()
        if algorithm.get("deep"):
            continue  # test_deep.py runs these, so that torch is loaded once
        train.press("Step")
        unit = {"move": "Steps", "sweep": "Sweeps", "update": "Updates"}[algorithm["step"]]
        expect(train.page.locator(".counter").locator(train.fact(unit))).to_have_text("1")
        assert train.run()["spec"]["algorithm"] == algorithm["id"]


def test_the_run_gets_the_settings_in_the_form(train: TrainPage) -> None:
    train.open()
    epsilon = next(
        param["label"]
        for algorithm in train.api.get("algorithms").json()
        for param in algorithm["params"]
        if param["name"] == "epsilon" and algorithm["id"] == "q_learning"
    )
    train.enter("Slip", 0.25)
    train.page.locator("summary", has_text=epsilon).click()
    train.choose(f"{epsilon} schedule", "linear")
    train.choose(f"{epsilon} schedule unit", "step")
    for part, value in {"ε": 0.9, "to": 0.2, "over": 70}.items():
        train.enter(f"{epsilon} {part}", value)
    train.page.get_by_text("More settings").click()
    train.enter("Seed", 42)
    train.choose("Budget unit", "episodes")
    train.enter("Budget", 7)

    train.press("Finish")

    train.expect_status("Finished")
    expect(train.fact("Episodes")).to_have_text("7")
    spec = train.run()["spec"]
    assert (spec["world"]["slip"], spec["seed"]) == (0.25, 42)
    schedule = {"kind": "linear", "start": 0.9, "end": 0.2, "over": 70, "per": "step"}
    assert spec["params"]["epsilon"] == schedule


def test_a_refused_setting_says_why_and_can_be_mended(train: TrainPage) -> None:
    train.expected_statuses = {422}
    train.open()
    train.enter("Discount", 1.5)
    reason = train.page.locator(".refused", has_text="Discount").get_by_role("alert")
    expect(reason).to_contain_text("1")
    expect(train.notice).to_be_empty()
    train.enter("Discount", 0.9)
    expect(reason).to_have_count(0)

    train.enter("Step size", -2)
    expect(train.page.locator(".refused", has_text="Step size")).to_be_visible()
