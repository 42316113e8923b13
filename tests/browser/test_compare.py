"""The Compare view: a race, a study and a sweep."""

import csv
import io
import re
from typing import Any

from playwright.sync_api import expect

from tests.browser.test_access import violations
from tests.browser.train_page import AWKWARD_NAME, TrainPage


def shown_study(train: TrainPage) -> dict[str, Any]:
    expect(train.page).to_have_url(re.compile("#compare="))
    study_id = re.findall(r"#compare=(\w+)", train.page.url)[0]
    study: dict[str, Any] = train.api.get(f"experiments/{study_id}").raise_for_status().json()
    return study


def run_ids(train: TrainPage) -> set[str]:
    return {run["id"] for run in train.api.get("runs").json()}


def test_one_click_compares_and_the_worst_seed_replays_exactly(train: TrainPage) -> None:
    page = train.page
    page.goto("/#compare")
    train.press("Run the study")
    train.expect_status("Finished")
    study = shown_study(train)
    assert study["total"] == 200
    expect(page.locator(".verdicts")).to_contain_text("regret: SARSA is ahead")
    expect(page.get_by_role("img", name="Return by episode: SARSA ends at")).to_be_visible()
    expect(train.board).to_have_count(2)
    expect(train.button("Open in Train")).to_be_in_viewport(ratio=1)
    assert violations(page) == []

    train.press("Present")
    expect(page.locator(".screen-caption")).to_contain_text("Return per episode: SARSA is ahead")
    page.keyboard.press("Escape")
    train.expect_view("Compare")

    name, content = train.export("Seeds")
    assert name == "sarsa-against-q-learning-seeds.csv"
    assert len(list(csv.DictReader(io.StringIO(content.decode())))) == 200

    train.choose("Whose seeds", "1")
    worst = min((run for run in study["runs"] if run["arm"] == 1), key=lambda r: r["mean_return"])
    expect(page.locator(".seeds")).to_contain_text(f"Seed {worst['seed']}:")
    train.press("Open in Train")
    train.expect_view("Train")
    train.expect_status("Finished")
    run = train.run()
    assert (run["spec"]["seed"], run["steps"]) == (worst["seed"], worst["steps"])

    train.go_to("Library")
    train.go_to("Studies")
    page.get_by_role("button", name="Rename").first.click()
    train.give_name(AWKWARD_NAME)
    train.press(f"Delete {AWKWARD_NAME}")
    train.press("Undo")
    page.get_by_title(f"Open in Compare: {AWKWARD_NAME}").click()
    expect(page.get_by_role("heading", name=AWKWARD_NAME)).to_be_visible()


def test_racers_keep_step_and_leave_no_runs_behind(train: TrainPage) -> None:
    before = run_ids(train)
    train.page.goto("/#compare")
    train.choose_layer("Race")
    train.press("Step")
    expect(train.fact("Steps")).to_have_text("1")
    train.press("Play")
    expect(train.fact("Steps")).to_have_text(re.compile(r"\d\d"))
    train.press("Pause")

    def are_in_step() -> bool:
        steps = [f"{train.run(each)['steps']:,}" for each in run_ids(train) - before]
        return steps == [train.fact("Steps").inner_text()] * 2

    train.until(are_in_step)
    clock = int(train.fact("Steps").inner_text().replace(",", ""))
    train.press("Open in Train: SARSA")
    train.expect_status("Finished")
    opened = train.run()
    assert (opened["spec"]["algorithm"], opened["steps"]) == ("sarsa", clock)
    train.until(lambda: run_ids(train) - before <= {opened["id"]})

    train.go_to("Compare")
    train.press("Step")
    expect(train.fact("Steps")).to_have_text(f"{clock + 1:,}")
    train.press("Finish")
    expect(train.page.locator(".pane-foot")).to_contain_text(["500 episodes"] * 2)
    expect(train.page.locator(".pane").last).to_contain_text("Optimal")
    train.until(lambda: run_ids(train) - before <= {opened["id"]})


def test_a_sweep_is_refused_at_its_field_and_shared_by_its_settings(train: TrainPage) -> None:
    page = train.page
    train.expected_statuses = {422}
    train.open()
    train.choose_world("maze")
    train.press("Compare with others")
    train.choose_layer("Sweep")
    train.enter("Seeds", 4)
    train.enter("Budget", 500)
    train.choose("Setting to sweep", "world.slip")
    values = page.get_by_label("Values of World: Slip")
    values.fill("0, 2")
    train.press("Run the sweep")
    expect(page.locator(".refused").filter(has=values).get_by_role("alert")).to_contain_text("1")

    values.fill("0, .3")
    train.press("Add a second setting")
    train.press("Run the sweep")
    train.expect_status("Finished")
    first = shown_study(train)
    assert first["plan"]["arms"][0]["algorithm"] == "q_learning"
    page.get_by_role("radio", name=re.compile("^Q-learning at slip 0.3, α 0.4")).check()
    expect(page.get_by_role("columnheader", name="At slip 0.3, α 0.4")).to_be_visible()

    train.press("Share")
    link = train.dialog.get_by_label("Link", exact=True).input_value()
    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
    page.set_viewport_size({"width": 390, "height": 844})
    page.emulate_media(color_scheme="dark")
    page.goto(link)
    train.press("Run the sweep")
    train.expect_status("Finished")
    again = shown_study(train)
    assert again["id"] != first["id"]
    assert again["runs"] == first["runs"]
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert violations(page) == []

    train.choose_layer("Lines")
    heading = page.get_by_role("columnheader", name=re.compile("^At slip"))
    before = heading.text_content() or ""
    page.locator(".point:not(:has(:checked))").last.click(force=True)  # it lands on the plot
    expect(heading).not_to_have_text(before)
    assert violations(page) == []


def test_a_study_stops_and_resumes(train: TrainPage) -> None:
    request = {"world": "cliff", "entries": ["sarsa"], "seeds": 1000, "steps": 10**12}
    study = train.api.post("experiments", json=request).raise_for_status().json()
    try:
        train.page.goto(study["url"])
        train.press("Stop")
        train.expect_status("Stopped")
        expect(train.page.get_by_role("rowheader")).to_contain_text("1,000 unfinished")
        train.press("Resume")
        train.expect_status("Running")
    finally:
        train.expected_statuses = {404}
        train.api.delete(f"experiments/{study['id']}")
    expect(train.notice).to_contain_text("That study is not here")
