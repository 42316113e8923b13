"""Browsing, searching and thumbnails."""

import pytest

from gridlab.api.library import LibraryPage
from gridlab.store.previews import preview
from rlcore import PRESETS, World, load
from rlcore.worlds.generators import generate
from tests.api.client import field, read
from tests.store.reading import browse

NAMES = [
    "Большой ЛАБИРИНТ",
    "Straße ΟΔΟΣ İzmir",
    "迷路 🌀",
    "100% ice",
    "a_b",
    "axb",
    "=SUM(A1)",
    "<img src=x> \"it's\"'); DROP TABLE worlds; --\\",
]
SEARCHES = {
    "лабиринт большой": [0],
    "STRASSE οδος izmir": [1],
    "迷": [2],
    "%": [3],
    "A_B": [4],
    "=sum(": [6],
    '<IMG "it\'s" \\': [7],
    "лабиринт ice": [],
    " ": range(8),
}


def names(page):
    return [item["name"] for item in page["items"]]


def test_names_stay_text_and_are_found_in_any_case(api):
    for name in NAMES:
        api.post("/worlds", json={"name": name, "grid": ["SG"]})
        api.start(name=name, world={"grid": ["SG"]}, algorithm="sarsa", paused=True)
    for kind in ("worlds", "runs"):
        for search, found in SEARCHES.items():
            page = browse(api, kind, q=search)
            assert names(page) == [NAMES[index] for index in reversed(found)], search
            assert page["total"] == len(found)


def test_a_run_is_found_by_its_labels_algorithm_and_world(api):
    run = api.finish(steps=5, name="old", tag="batch")
    api.finish(steps=5, world="maze", algorithm="sarsa")
    api.patch(f"/runs/{run}", json={"name": "new"})
    for search in ("NEW", "batch", "q-learning", "q_learning cliff"):
        assert names(browse(api, "runs", q=search)) == ["new"]
    assert browse(api, "runs", q="old")["total"] == 0


def test_pages_run_from_the_latest_change_back(api):
    saved = [read(api.post("/worlds", json=field(3, name=name)), 201) for name in "abcd"]
    api.put(f"/worlds/{saved[1]['id']}", json=field(3, name="B"))
    pages = [browse(api, "worlds", limit=3, offset=offset) for offset in (0, 3, 6)]
    assert [*map(names, pages)] == [["B", "d", "c"], ["a"], []]
    assert {LibraryPage.model_validate(page).total for page in pages} == {4}


def test_runs_are_listed_as_they_are_now(api):
    finished, paused = api.finish(episodes=20), api.start(paused=True)
    api.command(paused, "step", steps=7)
    page = browse(api, "runs")
    assert [item.id for item in LibraryPage.model_validate(page).items] == [paused, finished]
    for item in page["items"]:
        info = api.fetch(item["id"])
        for name in ("status", "interrupted", "steps", "episodes", "grade"):
            assert item[name] == info[name]


def test_the_largest_world_has_a_light_entry(api):
    api.post("/worlds", json=field(1024))
    response = api.get("/library")
    (item,) = read(response)["items"]
    assert (item["rows"], item["cols"]) == (1024, 1024)
    assert sorted(item["preview"]["tiles"]) == [".", "G", "S"]
    assert len(response.content) < 8000


@pytest.mark.parametrize("size", [65, 127, 255])
def test_a_mazes_thumbnail_is_as_walled_as_the_maze(size):
    maze = generate("backtracker", size=size, seed=0)
    small = preview(maze)
    assert small.rows == small.cols <= 64
    assert 0.4 < "".join(small.grid).count("#") / small.rows**2 < 0.6


def test_a_thumbnail_is_a_valid_world():
    legend = {"P": {"kind": "portal", "to": "x"}, "x": {}}
    grid = ["PxS".ljust(200, "."), *["." * 200] * 98, "G".rjust(200, ".")]
    world = World(grid=grid, legend=legend, fences=[(95, 195, "down"), (99, 199, "right")])
    small = World.parse(preview(world).model_dump())
    assert (small.rows, small.cols, small.fences) == (20, 40, [(19, 39, "down")])
    assert all(
        preview(load(name)).grid == load(name).grid for name in PRESETS if load(name).cols < 65
    )
