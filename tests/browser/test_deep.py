"""Methods that follow a gradient, seen into from what they declare."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import violations
from tests.browser.train_page import TrainPage

CORRIDOR = {"grid": ["S..G"], "gamma": 0.5, "step_reward": -1}
SHAPE = (1, 4)
REPLAYING = {"hidden": [8], "learning_starts": 16, "train_every": 16, "batch_size": 8}
ROLLING = {"hidden": [8], "rollout_steps": 32, "batch_size": 32}


def open_finished(train: TrainPage, algorithm, params, steps=128):
    run = train.open_run(world=CORRIDOR, algorithm=algorithm, params=params, steps=steps)
    train.api.get(f"runs/{run['id']}", params={"wait": 50})  # the first one loads torch
    train.expect_status("Finished")
    return run


def number(text):
    return float(text.replace("−", "-"))


def test_rainbow_shows_a_sample_its_returns_and_its_buffer(train):
    run = open_finished(train, "rainbow", REPLAYING)
    expect(train.page.locator(".sample")).to_contain_text("One of the 8 moves in its last batch")
    line = train.page.locator(".worked li", has_text="TD error").inner_text()
    error, target, estimate = map(number, re.findall(r"−?\d+(?:\.\d+)?(?:e−\d+)?", line))
    assert error == pytest.approx(target - estimate, abs=0.02)

    train.click_cell(0, 1, SHAPE)
    returns = train.page.get_by_role("img", name=re.compile("Returns after right: .* best 4.00"))
    expect(returns).to_be_in_viewport(ratio=1)

    train.choose_layer("Replay coverage")
    snapshot = train.api.get(f"runs/{run['id']}/snapshot").json()
    counts = [f"{count:.0f}" for count in snapshot["layers"]["coverage"][0][1]]
    expect(train.page.locator(".layer-entries td:first-of-type")).to_have_text(counts)
    train.choose("Curve 1", "Predicted, cell by cell")
    expect(train.page.get_by_role("img", name="cell by cell: 3 dots")).to_be_visible()
    train.page.get_by_text("More settings").click()
    assert violations(train.page) == []


def test_ppo_shows_its_chances_its_curves_and_the_truth(train):
    train.page.emulate_media(color_scheme="dark")
    open_finished(train, "ppo", ROLLING)
    by_chance = train.picture()
    train.page.get_by_role("radio", name="Greedy").check()
    train.until(lambda: train.picture() != by_chance)

    for title in ["Entropy", "KL divergence", "Clipped share", "Critic's loss"]:
        train.choose("Curve 3", title)
        expect(train.page.get_by_role("img", name=re.compile(rf"{title}: now \d"))).to_be_visible()

    train.choose_layer("Truth")
    expect(train.board).to_have_count(2)
    for part in [*train.board.all(), *train.page.get_by_role("figure").all()]:
        expect(part).to_be_in_viewport(ratio=1)
    assert violations(train.page) == []


def test_a_deep_run_is_rewound_steered_retuned_and_shared(train):
    first = open_finished(train, "dqn", REPLAYING)
    train.page.keyboard.press("b")
    expect(train.fact("Steps")).to_have_text("127")
    train.page.keyboard.press("d")
    train.page.keyboard.press("ArrowLeft")
    expect(train.narration).to_contain_text("left")
    expect(train.page.locator(".choice-line")).to_contain_text("Steered")
    assert train.run()["forked_from"] == {"id": first["id"], "step": 127}

    train.enter("Learning rate η", 0.02)
    train.until(lambda: train.run()["present"])
    assert train.run()["present"]["params"]["learning_rate"] == 0.02

    train.page.get_by_text("More settings").click()
    train.press("Add a layer")
    train.enter("Width of layer 2", 5)
    train.press("Share")
    other = TrainPage(train.page.context.new_page(), train.api)
    other.open(train.dialog.get_by_label("Link").input_value())
    other.press("Step")
    params = other.run()["spec"]["params"]
    assert (params["hidden"], params["learning_rate"]) == ([8, 5], 0.02)


def test_a_blow_up_says_why_and_offers_the_defaults_at_a_pace_for_a_class(train):
    train.open()
    train.choose_algorithm("dqn")
    train.enter("Learning rate η", 1e6)
    train.press("Finish")
    expect(train.notice).to_contain_text(re.compile("The run failed.*learning rate"))
    failed = train.run()

    train.press("Start again with the defaults")

    train.expect_status("Running")
    run = train.run()
    train.press("Reset")
    assert run["id"] != failed["id"]
    assert run["spec"]["params"]["learning_rate"] < 1
    assert 10 <= run["spec"]["steps"] / run["speed"] <= 40


def test_the_exact_gradient_is_worked_out_at_a_cell(train):
    train.open_run(world=CORRIDOR, algorithm="exact_policy_gradient", steps=3)
    card = train.page.locator(".working")
    expect(card).to_contain_text("The gradient at row 0, column 2")
    expect(card.get_by_text("d(s) π(a | s) A(s, a)")).to_have_count(4)
    expect(train.page.get_by_role("img", name="Objective: now")).to_be_visible()

    train.choose_layer("Stationary distribution")

    assert 0 < number(train.fact("Stationary distribution").inner_text()) < 1
    assert violations(train.page) == []


def test_the_truth_of_a_prediction_is_that_of_its_policy(train):
    train.open_run(world=CORRIDOR, algorithm="td_prediction", steps=1)
    train.choose_layer("Truth")
    own = train.page.get_by_role("radio", name="True, for the policy")
    expect(own).to_be_checked()
    truth = TrainPage(train.page, train.api)
    truth.board = train.board.last
    at_random = truth.colour(0, 1, SHAPE)

    train.page.get_by_role("radio", name="The best possible").check()

    truth.until(lambda: truth.colour(0, 1, SHAPE) != at_random)


def test_muzero_shows_its_plan_beside_the_truth(train):
    run = open_finished(train, "muzero", REPLAYING | {"latent_size": 4}, steps=33)
    plan = train.api.get(f"runs/{run['id']}/snapshot").json()["explanation"]["imagined"]
    rows = train.page.locator(".imagined tbody tr")
    expect(rows).to_have_count(1 + len(plan["moves"]))
    move = plan["moves"][0]
    sent = [move[name][side] for name in ("reward", "value") for side in ("predicted", "real")]
    shown = rows.nth(1).locator("td").all_inner_texts()
    assert list(map(number, shown)) == pytest.approx(sent, abs=0.05)
    expect(train.page.locator(".root-actions tbody tr")).to_have_count(4)
    assert violations(train.page) == []

    with_plan = train.picture()
    train.page.get_by_role("radio", name="Last update").check()
    expect(train.page.locator(".sample")).to_contain_text("Reward loss")
    train.until(lambda: train.picture() != with_plan)
