"""The page shows QMDP's belief, and its two steps one after the other."""

from playwright.sync_api import expect

from tests.browser.test_access import violations

SHAPE = (2, 5)
# Only the first start leads to a cell with an opening below.
WORLD = {"grid": ["S.#S.", "#G###"], "observation": "walls"}

NOTE_STAGES = """legend => {
    window.stages = [];
    const note = () => stages.push(legend.firstElementChild.textContent);
    new MutationObserver(note).observe(legend, { subtree: true, characterData: true });
}"""


def test_the_board_steps_from_the_prediction_to_the_update(train):
    run = train.open_run(world=WORLD, algorithm="qmdp", paused=True)
    legend = train.page.locator(".legend").first
    expect(train.page.get_by_role("radio", name="Belief", exact=True)).to_be_checked()
    expect(legend).to_contain_text("a new episode")

    legend.evaluate(NOTE_STAGES)
    train.press("Step")
    expect(legend).to_contain_text("after the reading")
    stages = dict.fromkeys(train.page.evaluate("stages"))
    assert list(stages)[-2:] == ["after the move", "after the reading"]
    expect(train.page.locator(".weighed .taken")).to_contain_text("right")
    expect(train.page.locator(".working")).to_contain_text("went from 50% to 100%")
    assert train.colour(0, 1, SHAPE) != train.colour(0, 4, SHAPE)

    train.press("Predict")
    expect(legend).to_contain_text("after the move")
    assert train.colour(0, 1, SHAPE) == train.colour(0, 4, SHAPE) != train.colour(0, 0, SHAPE)
    assert train.run(run["id"])["steps"] == 1
    assert violations(train.page) == []
