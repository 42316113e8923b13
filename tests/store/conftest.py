from contextlib import ExitStack
from unittest.mock import AsyncMock

import pytest

from tests.api.client import server_in_this_process
from tests.store.reading import sql


@pytest.fixture
def restart(monkeypatch, tmp_path):
    """Stops the server if there is one, and returns a client of a new one on the same data."""
    monkeypatch.setattr("gridlab.api.app.warm_up", AsyncMock())
    for module in ("live.roster", "studies.conductor"):  # a slow disk is no fault of theirs
        monkeypatch.setattr(f"gridlab.{module}.CLOSING_SECONDS", 20)
    with ExitStack() as server:

        def start(meanwhile=None, **limits):
            server.close()
            if meanwhile:
                sql(tmp_path, meanwhile)
            return server.enter_context(server_in_this_process(tmp_path, **limits))

        yield start


@pytest.fixture
def api(restart):
    return restart()
