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


@pytest.fixture(scope="session")
def server_url():
    """A real server on a free port, compiled and ready."""
    with running_server() as server:
        yield server.url
