"""What the board draws, and finding one's way about it."""

from playwright.sync_api import expect

from tests.browser.train_page import TrainPage

CLIFF = (4, 12)

EVERY_TILE = {
    "grid": ["S.~~w.A", ".#m.cxH", "aCC...G"],
    "legend": {
        "~": {"slip": 0.5},
        "w": {"wind": ["down", [0.5, 0.5]]},
        "m": {"mirrored": True},
        "c": {"reward": 0.5},
        "x": {"reward": -3},
        "A": {"kind": "portal", "to": "a"},
        "a": {},
    },
    "fences": [[1, 3, "right"], [1, 3, "down"]],
    "moves": ["up", "up_right", "right", "down_right", "down", "left", "stay"],
    "gamma": 0.9,
}


def test_the_inspector_shows_the_truth_of_the_chosen_cell(train: TrainPage) -> None:
    train.open()
    train.choose_world("cliff")
    expect(train.fact("The best possible")).to_have_text("−13.00")

    train.click_cell(2, 9, CLIFF)

    train.expect_inspected(2, 9)
    expect(train.page.get_by_role("row", name="right").locator("mark")).to_have_text("−3.00")
    expect(train.page.get_by_role("row", name="down")).to_contain_text("−113.0")
    train.page.keyboard.press("ArrowDown")
    train.expect_inspected(3, 9)
    expect(train.page.locator(".inspector")).to_contain_text("Cliff: −100")


def test_the_inspector_puts_learned_beside_true(train: TrainPage) -> None:
    run = train.open_run(steps=2000)
    train.expect_status("Finished")
    learned = train.api.get(f"runs/{run['id']}/snapshot").json()["q"][1][4][1]

    train.click_cell(1, 4, CLIFF)

    cells = train.page.get_by_role("row", name="right").get_by_role("cell")
    expect(cells.nth(0)).to_have_text(f"−{-learned:.2f}")
    expect(cells.nth(1)).to_have_text("−9.00")


def test_better_cells_are_bluer(train: TrainPage) -> None:
    train.open()
    train.choose_world("cliff")
    expect(train.fact("The best possible")).to_have_text("−13.00")
    train.choose_layer("Optimal")

    red, _, blue = train.colour(0, 0, CLIFF)
    assert red > blue
    red, _, blue = train.colour(2, 11, CLIFF)
    assert blue > red
    expect(train.page.get_by_role("img", name="Colours run from")).to_be_visible()


def test_every_layer_draws_every_kind_of_tile(train: TrainPage) -> None:
    train.open_run(world=EVERY_TILE, steps=3000)
    train.expect_status("Finished")
    expect(train.page.locator(".tile-key li")).to_have_count(10)

    pictures = set()
    for label in ["Value", "Q", "Visits", "Error", "Optimal"]:
        train.choose_layer(label)
        train.until(lambda: train.picture() not in pictures)
        pictures.add(train.picture())
    assert len(pictures) == 5


def test_a_diagnostic_points_at_its_cells(train: TrainPage) -> None:
    world = {"grid": ["S.#G"], "gamma": 1}
    diagnostic = train.api.post("solve", json={"world": world}).json()["diagnostics"][0]
    train.open_run(world=world, paused=True)
    train.expect_status("Paused")
    expect(train.page.get_by_text(diagnostic["message"])).to_be_visible()
    expect(train.fact("Its policy")).to_have_text("never ends")

    outlined = train.picture()
    train.press("Hide the cells")
    train.until(lambda: train.picture() != outlined)


def test_a_large_world_zooms_and_pans(train: TrainPage) -> None:
    grid = ["S" + "." * 199, *["." * 200] * 98, "." * 199 + "G"]
    train.open_run(world={"grid": grid}, steps=1000)
    train.expect_status("Finished")
    heading = train.page.locator(".inspector h2")
    train.board.press("ArrowRight")
    train.expect_inspected(0, 1)

    for _ in range(9):
        train.press("Zoom in")
    train.board.click()
    centre = heading.inner_text()
    assert centre in {f"Row {row}, column {col}" for row in (49, 50) for col in (99, 100)}

    train.board.drag_to(train.board, target_position={"x": 20, "y": 20})
    expect(heading).to_have_text(centre)
    train.board.click()
    expect(heading).not_to_have_text(centre)


def test_an_evaluated_policy_is_compared_with_its_own_true_values(train: TrainPage) -> None:
    train.open()
    train.choose_world("corners")
    true_value = train.page.get_by_role("row", name="Value").get_by_role("cell").nth(1)
    expect(true_value).to_have_text("−3.00")
    train.click_cell(0, 3, (4, 4))
    train.choose_algorithm("policy_evaluation")
    expect(true_value).to_have_text("−22.00")
