"""Links, cookies and tokens."""

import socket
from http.cookies import SimpleCookie
from unittest.mock import AsyncMock

import pytest

import gridlab
from gridlab.access.classroom import MOST_KEYS
from gridlab.store.database import WriteError
from tests.api.classroom import shared_server, token_in
from tests.api.client import read


@pytest.fixture(scope="module")
def school():
    with shared_server() as school:
        yield school


def open_link(browser, link):
    return browser.post("/session", headers={"Authorization": f"Bearer {token_in(link)}"})


def browser_on(school, link):
    read(open_link(browser := school.client(), link))
    return browser


def is_in(client):
    return client.get("/session").status_code == 200


def test_without_shared_mode_everybody_is_the_teacher(api):
    expected = {"shared": False, "role": "teacher", "id": "teacher", "name": "Teacher"}
    assert read(api.get("/session")) == read(open_link(api, "token=any")) == expected
    assert not api.cookies
    assert "--public-url" in read(api.post("/class/invite"), 409)["detail"]


def test_an_invite_makes_one_student_of_each_browser(school):
    first, second = (browser_on(school, school.invite_link) for _ in range(2))
    ada = read(first.patch("/session", json={"name": " Ada <b> "}))
    assert (ada["role"], ada["name"], ada["shared"]) == ("student", "Ada <b>", True)
    assert read(open_link(first, school.invite_link)) == ada != read(second.get("/session"))
    assert read(school.teacher.get("/class"))["students"][-2]["name"] == "Ada <b>"
    assert read(open_link(second, school.teacher_link))["role"] == "teacher"
    assert read(open_link(second, school.invite_link))["role"] == "teacher"


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "two\nlines", "\x00", None])
def test_a_bad_name_is_refused(school, name):
    assert school.teacher.patch("/session", json={"name": name}).status_code == 422


def test_the_cookie_is_kept_from_scripts_other_sites_and_other_paths(school, own_class):
    behind_a_proxy = own_class(public_url="https://school.example/lab")
    for server, path, is_secure in ((school, "/", False), (behind_a_proxy, "/lab", True)):
        answer = open_link(server.client(), server.teacher_link)
        (cookie,) = SimpleCookie(answer.headers["set-cookie"]).values()
        assert (cookie["httponly"], cookie["samesite"]) == (True, "strict")
        assert (cookie["path"], bool(cookie["secure"])) == (path, is_secure)
        assert cookie.value not in server.teacher_link + answer.text


def test_a_full_class_takes_nobody_until_somebody_is_removed(own_class):
    school = own_class(class_size=2)
    first, second = school.student(), school.student()
    assert "full" in read(open_link(school.client(), school.invite_link), 409)["detail"]
    school.teacher.delete(f"/class/students/{first.id}").raise_for_status()
    assert school.teacher.delete("/class/students/teacher").status_code == 404
    school.student()
    names = [each["name"] for each in read(school.teacher.get("/class"))["students"]]
    assert names == ["Student 2", "Student 3"]
    school.teacher.delete("/class/students").raise_for_status()
    assert (is_in(second), read(school.teacher.get("/class"))["students"]) == (False, [])


def test_a_scripts_token_replaces_the_last_and_opens_no_browser(school):
    browser = browser_on(school, school.invite_link)
    old, new = (school.client(read(browser.post("/session/token"))["token"]) for _ in range(2))
    assert read(new.get("/session")) == read(browser.get("/session"))
    assert "replaced" in read(old.get("/session"), 401)["detail"]
    assert (new.post("/session").status_code, len(new.cookies)) == (403, 0)


def test_signing_out_ends_the_cookie_itself(school):
    browser = browser_on(school, school.invite_link)
    copy = school.client(*browser.cookies.values())
    assert is_in(copy)
    browser.delete("/session").raise_for_status()
    assert (len(browser.cookies), is_in(copy)) == (0, False)


def test_replaced_links_stay_dead_and_people_stay_in_after_a_restart(tmp_path):
    with shared_server(tmp_path) as old:
        ada, tokens = old.student("Ada"), [token_in(old.teacher_link), token_in(old.invite_link)]
        laptop, stolen = (browser_on(old, old.teacher_link) for _ in range(2))
        script = read(stolen.post("/session/token"))["token"]
        links = [
            read(laptop.post(f"/class/{which}", json={"replace": True}))["url"]
            for which in ("teacher-link", "invite")
        ]
        assert [is_in(each) for each in (ada, laptop, stolen, old.teacher)] == [1, 1, 0, 0]
        tokens += [script, *stolen.cookies.values()]
    with shared_server(tmp_path) as school:
        assert read(school.client(ada.token).get("/session"))["name"] == "Ada"
        assert is_in(school.client(*laptop.cookies.values()))
        assert all(is_in(browser_on(school, link)) for link in links)
        assert {school.client(token).post("/session").status_code for token in tokens} == {401}
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("gridlab.db*"))
    assert ada.id.encode() in stored
    assert not any(token.encode() in stored for token in [ada.token, *map(token_in, links)])


def test_one_persons_keys_are_bounded(school, monkeypatch):
    monkeypatch.setitem(MOST_KEYS, "cookie", 2)
    browsers = [browser_on(school, school.teacher_link) for _ in range(3)]
    assert [is_in(each) for each in browsers] == [False, True, True]


def test_a_full_disk_lets_the_teacher_in_but_replaces_nothing(school, monkeypatch):
    monkeypatch.setattr(
        school.app.state.database, "write", AsyncMock(side_effect=WriteError("full"))
    )
    teacher = browser_on(school, school.teacher_link)
    assert teacher.post("/class/teacher-link", json={"replace": True}).status_code == 507
    assert is_in(school.teacher)


def test_a_stranger_is_refused_before_sending_the_body(school):
    head = "POST /api/runs/import HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 1000000\r\n\r\n"
    with socket.create_connection(("127.0.0.1", school.stranger.base_url.port), 20) as ours:
        ours.sendall(head.encode())
        assert ours.recv(100).startswith(b"HTTP/1.1 401")


def test_a_token_counts_only_as_the_bearer_or_the_cookie(school):
    token, basic = school.teacher.token, {"Authorization": "Basic YTpi"}
    refusal = school.stranger.get(f"/runs?token={token}&access_token={token}")
    assert (refusal.status_code, refusal.headers["www-authenticate"]) == (401, "Bearer")
    for odd in (b"Bearer", b"Bearer \xff\xfe", b"Basic " + token.encode()):
        assert school.stranger.get("/runs", headers={"Authorization": odd}).status_code == 401
    assert read(browser_on(school, school.teacher_link).get("/session", headers=basic))["shared"]


def test_health_tells_a_stranger_no_settings(school):
    assert read(school.stranger.get("/health"))["limits"] == {}
    assert read(school.teacher.get("/health"))["limits"]["class_size"] > 300


def test_the_python_client_takes_a_token_a_link_or_the_environments(school, monkeypatch):
    ada = school.student()
    with gridlab.Client(school.url, token=ada.token) as client:
        run = client.start("cliff", "q_learning", steps=10).wait()
    with gridlab.Client(school.teacher_link) as client:
        assert client.run(run.id).info["owner"] == ada.id
    for url, advice in ((school.url, "GRIDLAB_TOKEN"), (school.invite_link, "is an invite")):
        with gridlab.Client(url) as client, pytest.raises(gridlab.ServerError, match=advice):
            client.runs()
    monkeypatch.setenv("GRIDLAB_TOKEN", ada.token)
    with gridlab.Client(school.url) as client:
        assert [each.id for each in client.runs()] == [run.id]
