"""The Gridlab application: a server, its page, a command line and a client, on top of `rlcore`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gridlab.client import Client, NoServerError, ServerError

__version__ = "0.1.0"
__all__ = ["Client", "NoServerError", "ServerError"]


def __getattr__(name: str) -> Any:
    # The command line has no need to wait for the client's libraries.
    if name in __all__:
        return getattr(import_module("gridlab.client"), name)
    raise AttributeError(f"module 'gridlab' has no attribute {name!r}")
