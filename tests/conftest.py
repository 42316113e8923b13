import pytest
from hypothesis import HealthCheck, settings

from tests.serving import running_server

# No deadline: the first example waits for its kernels to compile.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _spare_the_users_data(tmp_path_factory):
    """For any server that a test starts without naming a folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRIDLAB_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def server_url():
    """A real server on a free port, compiled and ready."""
    with running_server() as server:
        yield server.url
