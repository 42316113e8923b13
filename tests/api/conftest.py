from contextlib import ExitStack
from unittest.mock import AsyncMock

import pytest

from tests.api.classroom import shared_server
from tests.api.client import Api, server_in_this_process


@pytest.fixture(scope="session")
def shared_api(server_url):
    with Api(server_url) as api:
        yield api


@pytest.fixture
def api(shared_api):
    """A client of the shared server. The runs that it starts are deleted afterwards."""
    yield shared_api
    while shared_api.started:
        shared_api.delete(f"/runs/{shared_api.started.pop()}")


@pytest.fixture
def own_api(monkeypatch):
    """Makes a client of a fresh server with the given limits, as on a machine with two cores."""
    monkeypatch.setattr("gridlab.api.app.warm_up", AsyncMock())
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    with ExitStack() as servers:
        yield lambda **limits: servers.enter_context(server_in_this_process(**limits))


@pytest.fixture
def own_class():
    """Makes a fresh server in shared mode with the given limits: see `School`."""
    with ExitStack() as servers:
        yield lambda **options: servers.enter_context(shared_server(**options))
