"""What a notebook shows."""

import io

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

import rlcore
from rlcore.pictures import colors
from rlcore.pictures.board import draw_board
from rlcore.pictures.figures import png
from rlcore.pictures.scale import Scale

pytestmark = pytest.mark.filterwarnings("error")


def pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB")) / 255


def where(image, color):
    return np.abs(image - colors.rgb(color)).max(axis=-1) < 0.01


def words(thing):
    axes = rlcore.picture(thing).axes
    return " ".join(text.get_text() for ax in axes for text in ax.texts)


THINGS = {
    "a world": lambda: rlcore.load("harbour", name=r"$\oops$"),
    "a huge world": lambda: rlcore.load({"grid": ["S" + "." * 598 + "G"] * 300}),
    "a solution with keys": lambda: rlcore.solve("vault"),
    "one with no finite value": lambda: rlcore.solve({"grid": ["S#G"], "gamma": 1}),
    "a learner's result": lambda: rlcore.train("cliff", "q_learning", seed=0, episodes=1),
    "a planner's": lambda: rlcore.train("jumps", "value_iteration"),
    "a grade": lambda: rlcore.grade("frozen_lake", policy="down"),
}


@pytest.mark.parametrize("name", THINGS)
def test_it_shows_as_a_picture_of_a_sensible_size(name):
    data, size = THINGS[name]()._repr_png_()
    height, width, _ = pixels(data).shape
    assert (width, height) == pytest.approx((1.5 * size["width"], 1.5 * size["height"]), abs=2)
    assert max(size.values()) < 1400


def test_a_cell_is_drawn_where_it_is():
    solution = rlcore.solve({"grid": ["S#.", "..G"]})
    figure, wrong = Figure((3, 2), dpi=100), np.arange(6) == 2
    values = [[-8, None, 8], [1, 2, 0]]
    draw_board(figure.add_axes((0, 0, 1, 1)), solution.mdp, values, solution.policy, wrong)
    image = pixels(png(figure))
    corners = image[85::100, 15::100]
    for color, cell in ((colors.WALL, [0, 1]), (colors.DIVERGING_RAMP[0], [0, 0])):
        assert np.argwhere(where(corners, color)).tolist() == [cell]
    assert where(corners, colors.GOOD)[0, 2]
    assert np.unique(np.argwhere(where(image, colors.WRONG)) // 100, axis=0).tolist() == [[0, 2]]


def test_a_picture_says_how_good_the_table_is():
    reversed_q = rlcore.solve("frozen_lake").q[..., ::-1]
    said = words(rlcore.grade("frozen_lake", q=reversed_q))
    assert "the best possible is 0.542 · 11 of 11 arrows wrong" in said
    assert "FrozenLake" in said
    assert "Return per episode" in words(rlcore.train("cliff", "q_learning", episodes=5, seed=0))


@pytest.mark.parametrize(
    ("values", "ends"),
    [
        ([-3, 1, 7.5], ("−8", "8")),
        ([-13, -7, -1], ("−15", "0")),
        ([*range(1, 20), -1000], ("≤0", "20")),
        ([4, 4], ("0", "4")),
        ([0, np.nan], ("0", "1")),
    ],
)
def test_the_scale_is_round_and_ignores_outliers(values, ends):
    assert Scale.of(values).ends() == ends


def test_drawing_leaves_pyplot_alone():
    assert rlcore.picture("cliff").canvas.manager is None
