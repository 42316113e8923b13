"""The tokens that are valid now, known only by their hashes."""

import asyncio
import hashlib
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from gridlab.store.people import Key, Use


class RevokedError(Exception):
    """The key stopped being valid while it was in use."""


def cut_key(use: Use, person: str | None) -> tuple[str, Key]:
    """A new token, and what is kept of it."""
    token = secrets.token_hex(16)
    return token, Key(_digest(token), use, person)


def _digest(token: str) -> str:
    # 128 random bits cannot be guessed, so a slow, salted hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


class Keyring:
    def __init__(self) -> None:
        self._keys: dict[str, Key] = {}  # by digest, oldest first
        self._in_use: dict[asyncio.Timeout, Key] = {}

    def find(self, token: str | None) -> Key | None:
        return self._keys.get(_digest(token)) if token else None

    def of(self, person: str | None) -> list[Key]:
        """Oldest first. Nobody's are the invites."""
        return [key for key in self._keys.values() if key.person == person]

    def add(self, keys: Iterable[Key]) -> None:
        self._keys |= {key.digest: key for key in keys}

    def drop(self, keys: Iterable[Key]) -> None:
        for key in keys:
            self._keys.pop(key.digest, None)
        for scope, key in list(self._in_use.items()):
            if key.digest not in self._keys:
                del self._in_use[scope]
                scope.reschedule(0)

    @asynccontextmanager
    async def while_valid(self, key: Key) -> AsyncIterator[None]:
        """Cancels its block and raises RevokedError if the key is dropped."""
        scope = asyncio.timeout(None)
        try:
            async with scope:
                self._in_use[scope] = key
                try:
                    yield
                finally:
                    self._in_use.pop(scope, None)
        except TimeoutError:
            if scope.expired():
                raise RevokedError from None
            raise
