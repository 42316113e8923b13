from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.browser.conftest import browser as browser
from tests.browser.conftest import violations as violations
from tests.cli.conftest import gridlab as gridlab


class _Thread(ThreadPoolExecutor):
    def __init__(self, *_, **__):
        super().__init__(1)

    def shutdown(self, **_):
        super().shutdown()


@pytest.fixture(autouse=True)
def _deep_seeds_run_here(monkeypatch):
    """Each study would start a process and load torch in it. tests/experiments covers that."""
    monkeypatch.setattr("loky.ProcessPoolExecutor", _Thread)
