"""What passes through a worker's pipes: pickles, each after its length."""

import pickle
from collections.abc import Callable
from typing import Any, NamedTuple

HEADER_BYTES = 8
SOLUTIONS = 0  # the id of what a worker holds from the start


class Call(NamedTuple):
    """Do `job` on the thing held as `subject`. With no lane: at once, and with no reply."""

    id: int
    subject: int
    job: Callable[[Any], Any]
    lane: str | None = None
    patience: float = 0
    keep: bool = False  # hold the result as `id`, and reply with None


class Forget(NamedTuple):
    """Abandon a call, and drop what it left held."""

    id: int


class Reply(NamedTuple):
    id: int
    result: Any = None
    error: Exception | None = None


def pack(message: Call | Forget | Reply) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(HEADER_BYTES) + body
