from contextlib import ExitStack

import pytest

from tests.api.client import server_in_this_process


@pytest.fixture
def restart(monkeypatch, tmp_path):
    """Stops the server if there is one, and returns a client of a new one on the same data."""
    monkeypatch.setattr("gridlab.api.app.warm_up", lambda: None)
    with ExitStack() as server:

        def start(**limits):
            server.close()
            return server.enter_context(server_in_this_process(tmp_path, **limits))

        yield start


@pytest.fixture
def api(restart):
    return restart()
