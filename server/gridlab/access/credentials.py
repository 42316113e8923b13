"""How a token travels: as a script's bearer, or in a browser's cookie."""

from typing import Any
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

COOKIE_SECONDS = 365 * 86_400


def bearer(connection: HTTPConnection) -> str | None:
    """Other schemes are left alone: they may be a proxy's."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class Cookie:
    def __init__(self, public_url: str) -> None:
        url = urlsplit(public_url)
        # Browsers share cookies among a host's ports, where two servers would overwrite each other.
        self._name = f"gridlab-{url.port}" if url.port else "gridlab"
        self._terms: dict[str, Any] = {
            "path": url.path or "/",
            "secure": url.scheme == "https",
            "httponly": True,
            "samesite": "strict",
        }

    def read(self, connection: HTTPConnection) -> str | None:
        return connection.cookies.get(self._name)

    def set(self, response: Response, token: str) -> None:
        response.set_cookie(self._name, token, COOKIE_SECONDS, **self._terms)

    def clear(self, response: Response) -> None:
        response.delete_cookie(self._name, **self._terms)
