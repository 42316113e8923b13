"""Saving worlds, and naming them in requests."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from gridlab.api.worlds import SavedWorld
from rlcore import load
from tests.api.client import read
from tests.store.reading import browse, row_counts

CORRIDOR = {"name": "Corridor", "grid": ["S..G"], "gamma": 1}


def save(api, world=CORRIDOR):
    return read(api.post("/worlds", json=world), 201)


def put(api, id, seen, **changes):
    return api.put(f"/worlds/{id}", json=CORRIDOR | changes, headers={"If-Match": seen})


@pytest.mark.parametrize("world", [{"preset": "vault", "slip": 0.1}, {"grid": ["..#"]}])
def test_a_world_comes_back_in_full_even_if_half_made(restart, world):
    saved = save(restart(), world)
    assert SavedWorld.model_validate(saved).world == load(world)
    api = restart()
    response = api.get(f"/worlds/{saved['id']}")
    assert (read(response), response.headers["ETag"]) == (saved, '"1"')
    assert read(api.get("/worlds")) == [saved]


def test_a_stale_tab_can_neither_save_nor_delete(api):
    id = save(api)["id"]
    first = put(api, id, '"1"', name="First")
    assert first.headers["ETag"] == '"2"'
    deleting = api.delete(f"/worlds/{id}", headers={"If-Match": '"1"'})
    for stale in (put(api, id, '"1"'), put(api, id, '"-2"'), put(api, id, ""), deleting):
        assert "revision 2" in read(stale, 412)["detail"]
        assert stale.headers["ETag"] == '"2"'
    assert read(api.get(f"/worlds/{id}")) == read(first)
    for revision, seen in enumerate(['"9", "2"', 'W/"3"', "4", "*"], start=3):
        assert read(put(api, id, seen))["revision"] == revision
    assert read(api.put(f"/worlds/{id}", json=CORRIDOR))["revision"] == 7


def test_of_saves_at_once_exactly_one_wins(api):
    id = save(api)["id"]
    with ThreadPoolExecutor(8) as pool:
        saves = list(pool.map(lambda tab: put(api, id, '"1"', name=str(tab)), range(8)))
    winner, *losers = sorted(saves, key=lambda response: response.status_code)
    assert [loser.status_code for loser in losers] == [412] * 7
    assert read(api.get(f"/worlds/{id}")) == read(winner)


def test_an_invalid_world_changes_nothing(api):
    saved = save(api)
    assert read(put(api, saved["id"], "*", grid=["S?"]), 422)["detail"][0]["loc"][1] == "grid"
    assert read(api.get("/worlds")) == [saved]


def test_deleting_and_undoing(restart):
    api = restart()
    saved = save(api)
    url = f"/worlds/{saved['id']}"
    assert api.delete(url).status_code == 204
    for response in (api.get(url), api.delete(url), api.put(url, json=CORRIDOR)):
        assert "no such saved world" in read(response, 404)["detail"]
    assert read(api.get("/worlds")) == browse(api, "worlds")["items"] == []
    api = restart()
    assert read(api.post(f"{url}/restore")) == read(api.post(f"{url}/restore")) == saved


def test_nothing_is_left_once_the_time_to_undo_is_up(restart, tmp_path):
    api = restart()
    id = save(api)["id"]
    run = api.finish(world=id, steps=5)
    put(api, id, "*", name="Second")
    put(api, id, "*", name="Third")
    api.delete(f"/worlds/{id}")
    api.delete(f"/runs/{run}")
    assert row_counts(tmp_path) == [1, 1, 1, 2]
    api = restart(undo_hours=0)
    assert row_counts(tmp_path) == [0, 0, 0, 0]
    for gone in (f"/worlds/{id}", f"/runs/{run}"):
        assert "erased" in read(api.post(f"{gone}/restore"), 404)["detail"]


def test_an_id_stands_for_its_world_in_any_request(api):
    saved = save(api)
    by_id = {"world": saved["id"]}
    assert read(api.post("/solve", json=by_id))["start_value"] == 8
    assert read(api.post("/play", json=by_id | {"seed": 0}))["best_value"] == 8
    assert "S..G" in api.post("/worlds/export?format=ascii", json=by_id).text
    run = api.finish(steps=5, **by_id)
    put(api, saved["id"], "*", grid=["S.G"])
    assert read(api.post("/solve", json=by_id))["start_value"] == 9
    api.delete(f"/worlds/{saved['id']}")
    assert api.fetch(run)["spec"]["world"] == saved["world"]
    (fault,) = read(api.post("/solve", json=by_id), 422)["detail"]
    assert fault["loc"] == ["body", "world"]
    assert f"no saved world '{saved['id']}'" in fault["msg"]


def test_training_a_half_made_world_says_what_is_missing(api):
    refusal = api.try_start(world=save(api, {"grid": ["..G"]})["id"])
    assert "no start" in read(refusal, 422)["detail"][0]["msg"]
