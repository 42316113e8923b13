"""What one student can learn of another's things, and do to them."""

import pytest
from websockets.exceptions import ConnectionClosedError

from tests.api.classroom import shared_server
from tests.api.client import CLIFF, FOR_EVER, read, server_in_this_process

WORLD = {"name": "Secret garden", "grid": ["S.G"]}
STUDY = {"world": "cliff", "entries": ["q_learning"], "seeds": 1, "steps": 20}


@pytest.fixture(scope="module")
def school():
    with shared_server(ended_runs=5) as school:
        yield school


def share(school, kind, id, shared=True):
    school.teacher.put(f"/class/shared/{kind}/{id}", json={"shared": shared}).raise_for_status()


def listed(client):
    """Every id that the lists show, once for each list that does."""
    lists = [read(client.get(path)) for path in ("/worlds", "/runs", "/runs?tag=t", "/experiments")]
    for query in ("kind=worlds", "kind=runs", "kind=worlds&q=secret", "kind=runs&q=secret"):
        page = read(client.get(f"/library?{query}"))
        assert page["total"] == len(page["items"])
        lists.append(page["items"])
    return [item["id"] for items in lists for item in items]


def test_lists_show_ones_own_things_and_what_is_shared(school):
    ada, bo = school.student(), school.student()
    world = read(ada.post("/worlds", json=WORLD), 201)["id"]
    run = ada.finish(world=world, steps=10, tag="t")
    study = read(ada.post("/experiments", json=STUDY), 201)["id"]
    everything = [world, run, run, study, world, run, world, run]
    assert (listed(ada), listed(bo)) == (everything, [])
    assert set(everything) <= set(listed(school.teacher))
    for shared in (True, False):
        for kind, id in {"worlds": world, "runs": run, "experiments": study}.items():
            share(school, kind, id, shared)
            info = read(ada.get(f"/{kind}/{id}"))
            assert (info["owner"], info["shared"]) == (ada.id, shared)
        assert listed(bo) == (everything if shared else [])


def test_anothers_world_cannot_be_named_until_it_is_shared(school):
    ada, bo = school.student(), school.student()
    world = read(ada.post("/worlds", json={"preset": "cliff"}), 201)["id"]
    run, named = bo.start(paused=True), {"world": world}
    entries = [{"algorithm": "q_learning", **named}]
    attempts = [
        *((path, named) for path in ("/solve", "/worlds/export", "/runs/own")),
        *((path, CLIFF | named | {"steps": 1}) for path in ("/runs", "/runs/resolve")),
        ("/grade", named | {"policy": "right"}),
        (f"/grade/file?world={world}", [0] * 48),
        (f"/runs/{run}/commands", {"type": "set_world", **named}),
        ("/experiments", STUDY | named),
        ("/experiments", STUDY | {"entries": entries}),
        ("/play", named),
    ]
    for shared in (True, False):
        share(school, "worlds", world, shared)
        for path, body in attempts:
            assert ("no saved world" in bo.post(path, json=body).text) != shared, path


def test_a_shared_run_can_be_forked_but_takes_no_other_command(school):
    ada, run = school.student(), school.teacher.finish(steps=20)
    assert ada.try_command(run, "fork").status_code == 404
    share(school, "runs", run)
    commands = {
        **{type: {} for type in ("pause", "resume", "stop", "continue")},
        "speed": {"speed": 5},
        "step": {"action": "up"},
        "seek": {"step": 3},
        "set_params": {"params": {"alpha": 0.2}},
        "set_world": {"world": {"slip": 0.1}},
    }
    for type, fields in commands.items():
        assert "take a copy" in read(ada.try_command(run, type, **fields), 403)["detail"]
    copy = ada.command(run, "fork")
    assert (copy["owner"], copy["shared"], copy["steps"]) == (ada.id, False, 20)
    ada.command(copy["id"], "seek", step=3)
    assert ada.command(copy["id"], "set_params", params={"alpha": 0.2})["owner"] == ada.id
    assert school.teacher.fetch(run)["steps"] == 20
    share(school, "runs", run, False)


def test_however_a_run_is_made_it_is_its_makers(school):
    ada = school.student()
    file = ada.get(f"/runs/{ada.finish(steps=10)}/download").content
    read(ada.post("/runs/import", content=file), 201)
    read(ada.post("/runs/own", json={"world": "cliff"}), 201)
    read(ada.post("/grade", json={"world": "cliff", "policy": "right", "keep": True}))
    assert [run["owner"] for run in read(ada.get("/runs"))] == [ada.id] * 4


def test_anothers_thing_is_refused_as_a_missing_one_is(school):
    ada, bo = school.student(), school.student()
    world = read(ada.post("/worlds", json=WORLD), 201)["id"]
    study = read(ada.post("/experiments", json=STUDY), 201)["id"]
    for kind, id in {"worlds": world, "runs": ada.finish(steps=1), "experiments": study}.items():
        for method, part in (("GET", ""), ("DELETE", ""), ("POST", "/restore")):
            if method == "POST":
                ada.delete(f"/{kind}/{id}").raise_for_status()
            theirs, missing = (bo.request(method, f"/{kind}/{x}{part}") for x in (id, "0" * 12))
            assert read(theirs, 404) == read(missing, 404)
        assert ada.get(f"/{kind}/{id}").status_code == 404


def test_pruning_takes_only_ones_own_runs(school):
    ada, bo = school.student(), school.student()
    kept, flood = ada.finish(steps=1), [bo.finish(steps=1) for _ in range(7)]
    assert [run["id"] for run in read(bo.get("/runs"))] == flood[2:]
    assert ada.fetch(kept)["status"] == "finished"


def test_a_stream_ends_when_its_run_is_no_longer_shared(school):
    ada, run = school.student(), school.teacher.start(paused=True)
    share(school, "runs", run)
    with ada.stream(run) as socket:
        socket.recv(50)
        share(school, "runs", run, False)
        with pytest.raises(ConnectionClosedError, match="4404"):
            list(iter(lambda: socket.recv(50), None))


def test_removing_a_student_ends_their_streams_and_stops_their_work(school):
    ada, bo = school.student(), school.student()
    run, others = (each.start(speed=5, steps=FOR_EVER) for each in (ada, bo))
    study = read(ada.post("/experiments", json=STUDY | {"steps": 10**12}), 201)["id"]
    with ada.stream(run, "?format=binary") as socket, bo.stream(others):
        socket.recv(50)
        school.teacher.delete(f"/class/students/{ada.id}").raise_for_status()
        with pytest.raises(ConnectionClosedError, match="4401"):
            list(iter(lambda: socket.recv(50), None))
        assert bo.fetch(others)["status"] in ("queued", "running")
    assert ada.get("/session").status_code == 401
    assert school.teacher.fetch(run)["status"] == "stopped"
    assert read(school.teacher.get(f"/experiments/{study}"))["status"] == "stopped"
    assert school.teacher.command(others, "stop")["status"] == "stopped"


def test_earlier_things_are_the_teachers_and_owners_outlast_a_restart(tmp_path):
    with server_in_this_process(tmp_path) as alone:
        world, run = read(alone.post("/worlds", json=WORLD), 201)["id"], alone.finish(steps=1)
    with shared_server(tmp_path) as school:
        ada = school.student()
        assert (listed(ada), set(listed(school.teacher))) == ([], {world, run})
        share(school, "runs", run)
        own, study = ada.start(paused=True), read(ada.post("/experiments", json=STUDY), 201)["id"]
    with shared_server(tmp_path, "https://school.example/lab") as school:
        ada = school.client(ada.token)
        assert (set(listed(ada)), set(listed(school.student()))) == ({run, own, study}, {run})
        assert ada.command(own, "step")["url"] == f"https://school.example/lab/#run={own}"
        url = read(ada.get(f"/experiments/{study}"))["url"]
        assert url == f"https://school.example/lab/#compare={study}"
