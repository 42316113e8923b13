"""The server answers as its public URL. Only headers vary: every request goes to our own."""

import pytest

from tests.api.classroom import shared_server
from tests.api.client import CLIFF, read

PUBLIC = "https://school.test/rl/lab"


@pytest.fixture(scope="module")
def school():
    with shared_server(public_url=PUBLIC) as school:
        yield school


@pytest.mark.parametrize("prefix", ["", "/rl/lab"])
@pytest.mark.parametrize("host", ["school.test", "127.0.0.1:8000"])
def test_links_and_redirects_lead_to_the_public_url(school, prefix, host):
    base, headers = school.url + prefix, {"Host": host, "Origin": "https://school.test"}
    run = read(school.teacher.post(f"{base}/api/runs", json=CLIFF, headers=headers), 201)
    assert run["url"] == f"{PUBLIC}/#run={run['id']}"
    moved = school.teacher.get(f"{base}/api/runs/?tag=a", headers=headers)
    assert moved.headers["location"] == f"{PUBLIC}/api/runs?tag=a"
    assert school.stranger.get(f"{base}/assets/favicon.svg", headers=headers).status_code == 200
    assert school.stranger.get(f"{base}/api/runs", headers=headers).status_code == 401


def test_the_bare_prefix_gains_its_slash(school):
    assert school.stranger.get(f"{school.url}/rl/lab").headers["location"] == f"{PUBLIC}/"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.test"}, 400),
        ({"Host": "other.test", "X-Forwarded-Host": "school.test"}, 400),
        ({"Origin": "https://other.test"}, 403),
        ({"Origin": "https://school.test:8443"}, 403),
        ({"Origin": "http://school.test"}, 403),
    ],
)
def test_other_sites_are_still_refused(school, headers, status):
    assert school.teacher.get("/health", headers=headers).status_code == status
