"""The data folder, which one server holds at a time."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from rlcore import InputError

LOCK, ADDRESS = "server.lock", "server.url"
LOCK_SECONDS = 1.0  # for a server that is just ending to let go


def choose(given: Path | None) -> Path:
    folder = given or os.environ.get("GRIDLAB_DATA") or user_data_path("gridlab", appauthor=False)
    return Path(folder).expanduser().absolute()


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Create the folder if need be, and keep other servers out of it.

    The lock is an open transaction on an empty database. That works alike on every system, and
    ends with the process, however that ends.
    """
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / ADDRESS).touch()
            lock = stack.enter_context(
                closing(sqlite3.connect(folder / LOCK, timeout=LOCK_SECONDS))
            )
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            announce(folder, "")
        except FileExistsError:
            raise _unusable(folder, "it is not a folder") from None
        except OSError as error:
            raise _unusable(folder, error.strerror) from None
        except sqlite3.Error as error:
            is_taken = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise _taken(folder) if is_taken else _unusable(folder, error) from None
        yield


def announce(folder: Path, url: str) -> None:
    """Note where the holder can be reached, for a second server to tell its user."""
    with suppress(OSError):  # a full disk must not keep anyone from what they have saved
        (folder / ADDRESS).write_text(url, encoding="utf-8")


def _taken(folder: Path) -> InputError:
    url = (folder / ADDRESS).read_text(encoding="utf-8")
    return InputError(
        f"another Gridlab{url and f', at {url},'} is using the data in {folder}; use that one, "
        "stop it, or give this one a folder of its own with --data DIR"
    )


def _unusable(folder: Path, reason: object) -> InputError:
    return InputError(f"cannot keep data in {folder}: {reason}; choose a folder with --data DIR")
