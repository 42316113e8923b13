"""A client of the server's API. It imports neither the server nor numba."""

from gridlab.client.client import Client
from gridlab.client.connection import NoServerError, ServerError

__all__ = ["Client", "NoServerError", "ServerError"]
