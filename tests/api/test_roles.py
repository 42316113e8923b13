"""Every route against every role. A route that has no rule here fails."""

from pathlib import Path

import pytest
from fastapi.routing import iter_route_contexts
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from gridlab.api.app import create_app
from gridlab.limits import Limits
from gridlab.store.database import Database
from tests.api.classroom import shared_server, token_in
from tests.api.client import read

# open: anybody. member: whoever is signed in. teacher: only the teacher.
# read: the thing's owner and the teacher, and every student if it is shared.
# change: only its owner and the teacher.
ROUTES = {
    "open": """
        GET /, GET /docs, GET /openapi.json, GET /assets, GET /api/health
    """,
    "member": """
        GET /api/algorithms, GET /api/presets, GET /api/generators, GET /api/library,
        POST /api/solve, POST /api/generate, POST /api/play, POST /api/grade, POST /api/grade/file,
        GET /api/worlds, POST /api/worlds, POST /api/worlds/import, POST /api/worlds/export,
        GET /api/runs, POST /api/runs, POST /api/runs/resolve, POST /api/runs/own,
        POST /api/runs/import, GET /api/experiments, POST /api/experiments,
        GET /api/session, POST /api/session, PATCH /api/session, DELETE /api/session,
        POST /api/session/token, GET /api/class/handout, GET /api/class/handout/world,
        GET /api/lessons, GET /api/lessons/{id}, GET /api/lessons/{id}/lesson.md, POST /api/matrix,
        GET /api/stage, GET /api/stage/mine, WS /api/stage/stream
    """,
    "teacher": """
        GET /api/class, DELETE /api/class/students, DELETE /api/class/students/{id},
        POST /api/class/invite, POST /api/class/teacher-link, PUT /api/class/shared/{kind}/{id},
        PUT /api/class/handout, DELETE /api/class/handout, POST /api/class/wall,
        POST /api/lessons, DELETE /api/lessons/{id},
        PUT /api/stage, DELETE /api/stage, POST /api/stage/link
    """,
    "read": """
        GET /api/worlds/{id}, GET /api/runs/{id}, WS /api/runs/{id}/stream,
        GET /api/runs/{id}/download, GET /api/runs/{id}/snapshot, GET /api/runs/{id}/returns,
        POST /api/runs/{id}/rollout, GET /api/runs/{id}/episode, GET /api/runs/{id}/distribution,
        GET /api/runs/{id}/snapshot.csv, GET /api/runs/{id}/returns.csv,
        GET /api/runs/{id}/curve.csv, GET /api/runs/{id}/updates.csv, GET /api/runs/{id}/grades.csv,
        GET /api/experiments/{id}, GET /api/experiments/{id}/curves, GET /api/experiments/{id}/runs,
        GET /api/experiments/{id}/boards/{arm}, GET /api/experiments/{id}/runs.csv,
        GET /api/experiments/{id}/table.csv, GET /api/experiments/{id}/curves.csv,
        GET /api/experiments/{id}/plot.{format}
    """,
    "change": """
        PUT /api/worlds/{id}, DELETE /api/worlds/{id}, POST /api/worlds/{id}/restore,
        PATCH /api/runs/{id}, DELETE /api/runs/{id}, POST /api/runs/{id}/restore,
        POST /api/runs/{id}/commands, POST /api/runs/{id}/tables,
        PATCH /api/experiments/{id}, DELETE /api/experiments/{id},
        POST /api/experiments/{id}/restore, POST /api/experiments/{id}/stop,
        POST /api/experiments/{id}/resume
    """,
}
RULES = {route.strip(): rule for rule, routes in ROUTES.items() for route in routes.split(",")}
BODIES = {"POST /api/runs/{id}/commands": {"type": "pause"}}  # the others are sent {}
# A plot in no known format is refused only after the roles are checked, and is quicker than one.
PARAMETERS = {"arm": 0, "format": "none", "kind": "runs"}
LET_IN = "let in"


def ruled(*rules):
    return [route for route, rule in RULES.items() if rule in rules]


def outcome(client, route, id=None):
    """LET_IN if the route's own code or its validation answered; or else the refusal's status."""
    method, path = route.split()
    path = path.format(id=id, **PARAMETERS)
    if method == "WS":
        return _stream_outcome(client, path.removeprefix("/api"))
    body = BODIES.get(route, {}) if method in ("POST", "PUT", "PATCH") else None
    status = client.request(method, client.url + path, json=body).status_code
    return LET_IN if status in (200, 201, 204, 409, 422) else status


def _stream_outcome(client, path):
    try:
        with client.socket(path) as socket:
            socket.recv(50)
    except InvalidStatus as refusal:
        status = refusal.response.status_code
        return 401 if status == 403 else status  # a closed handshake is always a 403
    except ConnectionClosedError as closed:
        return closed.rcvd.code - 4000
    return LET_IN


@pytest.fixture(scope="module")
def school():
    with shared_server() as school:
        yield school


@pytest.fixture(scope="module")
def things():
    """A school in which `owner` has one thing of each kind, by the kind's name in paths."""
    with shared_server() as school:
        owner, other = school.student(), school.student()
        study = {"world": "cliff", "entries": ["q_learning"], "seeds": 1, "steps": 20}
        ids = {
            "worlds": read(owner.post("/worlds", json={"preset": "cliff"}), 201)["id"],
            "runs": owner.finish(steps=20),
            "experiments": read(owner.post("/experiments", json=study), 201)["id"],
        }
        read(owner.get(f"/experiments/{ids['experiments']}?wait=50"))
        yield school, owner, other, ids


def test_every_route_has_a_rule():
    found = set()
    for route in iter_route_contexts(create_app(Database(Path()), Limits()).routes):
        unnamed = "WS" if route.endpoint else "GET"  # a mount has neither methods nor an endpoint
        found |= {f"{method} {route.path}" for method in route.methods or [unnamed]}
    assert found == RULES.keys()


def test_strangers_get_only_what_is_open(school):
    invited, mistaken = school.client(token_in(school.invite_link)), school.client("0" * 32)
    for route, rule in RULES.items():
        if route == "GET /assets":
            route = "GET /assets/favicon.svg"
        for client in (school.stranger, mistaken, invited):
            if (client, route) != (invited, "POST /api/session"):
                assert (outcome(client, route, "a" * 12) == 401) == (rule != "open"), route


def test_a_path_that_no_route_has_is_closed_too(school):
    for route in ("GET /api/new", "GET /new", "POST /api/health", "GET /api/health/", "PUT /"):
        assert outcome(school.stranger, route) == 401


@pytest.mark.parametrize("route", ruled("member", "teacher"))
def test_the_teacher_is_let_in_and_a_student_unless_it_is_the_teachers(school, route):
    read(school.teacher.put("/class/handout", json={"world": "cliff"}))
    student = school.student()
    id = student.id
    if "/lessons/" in route:
        id = read(school.teacher.post("/lessons", content="# A lesson\n## A step"), 201)["id"]
    assert outcome(student, route, id) == (LET_IN if RULES[route] == "member" else 403)
    assert outcome(school.teacher, route, id) == LET_IN


@pytest.mark.parametrize("route", ruled("read", "change"))
def test_a_thing_is_its_owners_and_the_teachers(things, route):
    school, owner, other, ids = things
    id = ids[kind := route.split("/")[2]]
    for shared, expected in ((True, LET_IN if RULES[route] == "read" else 403), (False, 404)):
        school.teacher.put(f"/class/shared/{kind}/{id}", json={"shared": shared}).raise_for_status()
        assert outcome(other, route, id) == expected
    for client in (owner, school.teacher):
        assert outcome(client, route, id) == LET_IN
        read(client.post(f"/{kind}/{id}/restore"))


def test_the_description_declares_the_token_and_its_refusals(school):
    description = read(school.stranger.get(f"{school.url}/openapi.json"))
    assert description["components"]["securitySchemes"]["token"]["scheme"] == "bearer"
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            is_closed = RULES[f"{method.upper()} {path}"] != "open"
            assert ("security" in operation) == is_closed
            assert ({"401", "403"} <= operation["responses"].keys()) == is_closed
