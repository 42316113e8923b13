"""Painting in the editor, by mouse, touch and keys, with the exact answer following."""

import pytest
from playwright.sync_api import Route, expect

import rlcore
from tests.browser.design_page import DesignPage
from tests.browser.train_page import TrainPage

OPEN = {"grid": ["S.....", "......", ".....G"], "gamma": 1}


@pytest.fixture
def design(train: TrainPage) -> DesignPage:
    return DesignPage.within(train)


def test_the_answer_follows_a_stroke_before_it_ends(design: DesignPage) -> None:
    design.load(**OPEN)
    expect(design.fact("Its path to a goal")).to_have_text("7 moves")
    design.hold((0, 2), (2, 2))
    expect(design.fact("Its path to a goal")).to_have_text("none")
    expect(design.page.locator(".diagnostics")).to_contain_text("goal")
    design.page.mouse.up()
    assert design.world()["grid"] == ["S.#...", "..#...", "..#..G"]

    design.press("Undo")
    expect(design.fact("Its path to a goal")).to_have_text("7 moves")
    design.keys("Control+Shift+Z")
    design.drag((1, 2), button="right")
    assert design.world()["grid"] == ["S.#...", "......", "..#..G"]


def test_a_stroke_shows_without_the_server_and_a_late_answer_is_ignored(design: DesignPage) -> None:
    design.load(**OPEN)
    waiting: list[Route] = []
    design.page.route("**/api/solve*", lambda route: waiting.append(route), times=1)
    before = design.colour(1, 2, design.shape)
    design.drag((0, 2), (2, 2))
    design.until(lambda: waiting)
    design.press("Undo")
    design.answered()
    waiting[0].continue_()
    assert design.colour(1, 2, design.shape) == before
    expect(design.fact("Its path to a goal")).to_have_text("7 moves")

    design.page.route("**/api/solve*", lambda route: waiting.append(route))
    design.hold((1, 2))
    design.until(lambda: design.colour(1, 2, design.shape) == [0x39, 0x41, 0x4F])


def test_tools_and_tiles_make_the_world_that_the_server_solves(design: DesignPage) -> None:
    design.load(grid=["S......", ".......", ".......", "......G"])
    design.take("Ice", "Rectangle")
    design.drag((0, 0), (2, 2))
    design.take("Wind", "Line")
    # Still in the box, and not entered, when the stroke begins.
    design.number_box("Strength").fill("2")
    design.drag((2, 2), (2, 4))
    design.take("Brush", "Portal")
    design.drag((3, 0))
    design.drag((0, 5))
    design.take("Fence")
    design.drag((0.5, 4.5), (0.5, 6.5))
    design.take("Wall")
    design.drag((3, 6), (3, 4))
    design.take("Picker")
    design.drag((2, 2))
    design.drag((1, 4))

    world = design.world()
    tiles = rlcore.load(world).tiles()
    both = tiles[world["grid"][2][2]]
    assert both.wind
    assert (both.slip, both.wind.chances) == (0.5, (0, 0, 1))
    assert world["grid"][1][4] == world["grid"][2][2]
    assert tiles[world["grid"][3][0]].to == world["grid"][0][5]
    assert world["grid"][3][4:] == "G.."
    assert world["fences"] == [[0, 5, "down"], [0, 6, "down"]]
    shown = design.fact("The best possible")
    expect(shown).to_have_text(f"{rlcore.solve(world).start_value:.2f}".replace("-", "−"))


def test_turning_a_world_turns_its_values(design: DesignPage) -> None:
    legend = {">": {"wind": ["right", 1]}}
    moves = ["right", "down", "up_right"]
    design.load(
        grid=["S>..", ".#.G"], legend=legend, fences=[[0, 2, "down"]], moves=moves, slip=0.2
    )
    values = rlcore.solve(design.world()).values
    design.press("Rotate clockwise")
    design.expect_shape(4, 2)
    turned = rlcore.solve(design.world()).values
    assert turned == pytest.approx(values[::-1].T, nan_ok=True)
    design.press("Flip top to bottom")
    assert rlcore.solve(design.world()).values == pytest.approx(turned[::-1], nan_ok=True)


def test_keys_alone_can_paint(design: DesignPage) -> None:
    design.load(**OPEN)
    design.board.focus()
    design.keys("ArrowRight", "Space", "ArrowRight", "5", "r", "Enter")
    design.keys("ArrowDown", "ArrowRight", "Enter", "b", "Delete")
    design.keys("ArrowDown", "Enter", "ArrowLeft", "Escape")
    assert design.world()["grid"] == ["S#HH..", "..H...", ".....G"]


def test_one_finger_paints_and_two_leave_no_mark(design: DesignPage) -> None:
    design.page.set_viewport_size({"width": 390, "height": 844})
    design.load(**OPEN)
    design.touch([(1, 0)], [(1, 3)])
    fitted = design.picture()
    design.touch([(0, 2)], [(0, 3)], [(0, 3), (2, 3)], [(0, 5), (2, 0)])
    expect(design.board).to_have_class("board-surface zoomed")
    design.until(lambda: design.picture() != fitted)
    assert design.world()["grid"] == ["S.....", "####..", ".....G"]


@pytest.mark.parametrize("side", [8, 24, 48])
def test_repainting_a_part_gives_the_same_picture(design: DesignPage, side: int) -> None:
    design.load(grid=["S#" + "." * (side - 2), *["." * side] * (side - 1)])
    design.take("Tiles")
    design.drag((2, 1), (5, 6), (7, 7))
    design.answered()
    in_parts = design.pixels()
    design.take("Values")
    design.settle()
    design.take("Tiles")
    assert abs(design.pixels() - in_parts).max() <= 2
