"""The page draws a search as it grows, and works out its rule."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import violations
from tests.browser.test_explain import COLUMNS_OF_TONE
from tests.browser.train_page import TrainPage

CORRIDOR = {"grid": ["S......G"], "gamma": 1}


def step(train: TrainPage):
    train.open_run(world=CORRIDOR, algorithm="mcts", params={"simulations": 200}, paused=True)
    train.press("Step")
    expect(train.page.locator(".root-actions")).to_be_visible()


def reach(train: TrainPage):
    """How far across the board the tree's colour goes."""
    train.settle()
    return train.board.locator("canvas").nth(1).evaluate(COLUMNS_OF_TONE, 0)[1]


def test_the_root_is_explained_and_with_reduced_motion_the_tree_is_there_at_once(train):
    train.page.emulate_media(reduced_motion="reduce")
    step(train)
    assert reach(train) == pytest.approx(train.point(0, 7.35, (1, 8))[0], abs=8)
    card = train.page.get_by_role("region", name="The search")
    expect(card).to_contain_text("200 simulations, 8 nodes")
    expect(card).to_contain_text("c Δ √(ln(N) / n)")
    expect(card.locator(".taken")).to_contain_text("right")
    expect(card.locator(".taken td").nth(1)).to_have_text("4.00")
    assert not violations(train.page)


def test_the_tree_grows_outwards(train):
    train.page.emulate_media(reduced_motion="no-preference")
    train.page.add_init_script("window.now = 0; performance.now = () => window.now")
    step(train)
    reaches = []
    for now in (300, 1200, 1800):
        train.page.evaluate(f"window.now = {now}")
        reaches.append(reach(train))
    assert reaches == sorted(set(reaches))
