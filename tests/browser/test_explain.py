"""The page says why a table changed, and points at the cells behind the numbers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import violations
from tests.browser.train_page import TrainPage

CORRIDOR = {"grid": ["S.G"], "gamma": 0.5, "step_reward": -1}

COLUMNS_OF_TONE = """(canvas, tone) => {
    const toned = document.querySelector(`var.tone-${tone}, .tone-${tone} td`);
    const wanted = getComputedStyle(toned).color;
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const xs = [];
    for (let at = 0; at < data.length; at += 4)
        if (data[at + 3] === 255 && `rgb(${data.slice(at, at + 3).join(", ")})` === wanted)
            xs.push((at / 4) % width);
    return [Math.min(...xs), Math.max(...xs)];
}"""


def steer(train: TrainPage, algorithm, *actions, **params):
    run = train.open_run(world=CORRIDOR, algorithm=algorithm, params=params, paused=True)
    for action in actions:
        command = {"type": "step", "action": action}
        train.api.post(f"runs/{run['id']}/commands", json=command).raise_for_status()
    expect(train.fact("Steps")).to_have_text(str(len(actions)))


def outlined_centre(train: TrainPage, tone):
    """The middle, across the board, of all that is drawn in a term's colour."""
    train.settle()
    left, right = train.board.locator("canvas").nth(1).evaluate(COLUMNS_OF_TONE, tone)
    return (left + right) / 2


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_update_shows_its_numbers_in_the_colours_of_their_cells(train, scheme):
    train.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    steer(train, "q_learning", "right", alpha=0.5, initial_q=4)
    card = train.page.locator(".working")

    expect(card).to_contain_text("Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)]")
    expect(card).to_contain_text("4.00 + 0.5 × [−1 + 0.5 × 4.00 − 4.00]")
    expect(card).to_contain_text("= 2.50")
    expect(train.page.locator(".choice-line")).to_contain_text("Steered")
    for tone, col in [(0, 0), (1, 1)]:
        assert outlined_centre(train, tone) == pytest.approx(train.point(0, col, (1, 3))[0], abs=4)


def test_monte_carlo_waits_and_then_has_updates_to_page_through(train):
    steer(train, "mc_control", "right", alpha=1, initial_q=0)
    panel = train.page.locator(".explain")
    expect(panel).to_contain_text("waits for the episode to end")
    box = panel.bounding_box()

    command = {"type": "step", "action": "right"}
    train.api.post(f"runs/{train.run()['id']}/commands", json=command).raise_for_status()
    expect(panel).to_contain_text(re.compile("Update 1 of 2.*= 10.00"))
    train.press("Next update")
    expect(panel).to_contain_text(re.compile("Update 2 of 2.*= 4.00"))
    train.click_cell(0, 1, (1, 3))
    expect(panel).to_contain_text("Update 1 of 2")
    assert panel.bounding_box()["height"] == box["height"]
    assert violations(train.page) == []


def test_a_planner_shows_the_backup_beside_the_goal_and_then_the_chosen_one(train):
    train.open_run(world=CORRIDOR, algorithm="value_iteration", steps=2)
    card = train.page.locator(".working")
    expect(card).to_contain_text("The backup at row 0, column 1")

    train.click_cell(0, 0, (1, 3))

    expect(card).to_contain_text("B 1 × [−1 + 0.5 × 10.00]")
    expect(card).to_contain_text("max(−1.50, 4.00, −1.50, −1.50) = 4.00 was −1.00")
    assert violations(train.page) == []


def test_the_last_episode_stays_while_the_user_goes_through_it(train):
    steer(train, "q_learning", "left", "right", "right")
    train.page.get_by_role("radio", name="The last episode").check()
    rows = train.page.locator(".episode-steps tbody tr")
    expect(rows.locator("td:nth-of-type(3)")).to_have_text(["1.00", "4.00", "10.0"])
    plain = train.picture()

    rows.nth(1).hover()
    train.until(lambda: train.picture() != plain)
    rows.nth(1).click()
    expect(train.fact("Steps")).to_have_text("2")
    train.page.keyboard.press("ArrowUp")
    train.page.keyboard.press("Enter")

    expect(train.fact("Steps")).to_have_text("1")
    expect(rows).to_have_count(3)
    assert violations(train.page) == []


def test_layers_follow_the_algorithm_and_an_empty_one_says_so(train):
    steer(train, "sarsa_lambda", "right", lam=0.5)
    train.choose_layer("Bonus")
    expect(train.page.get_by_role("note")).to_contain_text("It is 0 everywhere")
    train.choose_layer("Traces")
    expect(train.page.get_by_role("note")).to_have_count(0)
    expect(train.page.locator(".layer-entries tr", has_text="right")).to_contain_text("0.250")

    layers = train.page.get_by_role("radiogroup", name="Layer").locator("label")
    train.choose_algorithm("td_lambda")
    expect(layers).to_have_text(["Value", "Visits", "Error", "Optimal", "Truth", "Traces"])
    train.choose_algorithm("offline_q")
    expect(layers).to_have_text(["Value", "Q", "Error", "Optimal", "Truth", "Coverage"])
