"""Opening the database, and running transactions on it away from the event loop."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import orjson
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from gridlab.encoding import to_json
from gridlab.store.folder import held
from rlcore import InputError

type Job[Result] = Callable[[Connection], Result]

FILE = "gridlab.db"
MIGRATIONS = "gridlab.store:migrations"
FLUSH_SECONDS = 1.0


class StorageError(Exception):
    """What is on the disk cannot be read. The message says why."""


class WriteError(StorageError):
    """Nothing was stored, most often because the disk is full."""


@contextmanager
def open_database(folder: Path) -> Iterator[Database]:
    """Hold the folder, and create its database or bring it up to date; or say why not."""
    with held(folder), closing(Database(folder / FILE)) as database:
        try:
            database.migrate()
        except (DBAPIError, sqlite3.Error) as error:
            raise InputError(
                f"cannot use {database.path}: {_cause(error)}. It has been left as it is; repair "
                "it or move it away, or choose another folder with --data DIR"
            ) from None
        yield database


class Database:
    """Each job is one transaction. Writes take turns in the order asked; reads never wait."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with suppress(OSError):  # SQLite would let everyone read it. Its log takes the same mode.
            path.touch(0o600, exist_ok=False)
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            json_serializer=lambda content: to_json(content).decode(),
            json_deserializer=orjson.loads,
        )
        event.listen(self._engine, "connect", _set_up)
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="store-writes")
        self._readers = ThreadPoolExecutor(3, thread_name_prefix="store-reads")
        self._next_flush: threading.Timer | None = None  # only the writer sets it

    async def read[Result](self, job: Job[Result]) -> Result:
        try:
            return await asyncio.wrap_future(self._readers.submit(self._transact, job))
        except (DBAPIError, sqlite3.Error, ValueError) as error:  # the last: damaged JSON
            raise StorageError(f"cannot read {self.path}: {_cause(error)}") from error

    async def write[Result](self, job: Job[Result], flush: bool = True) -> Result:
        """Once this returns, the change survives the process; with `flush`, a power cut too.

        Without, it is flushed within `FLUSH_SECONDS`, together with the others of that time.
        """
        try:
            return await asyncio.wrap_future(self._writer.submit(self._write, job, flush))
        except (DBAPIError, sqlite3.Error) as error:
            raise WriteError(f"cannot write to {self.path}: {_cause(error)}") from error

    async def checkpoint(self) -> None:
        """Move the write-ahead log into the main file, so that a copy of that file is whole."""
        pragma = "wal_checkpoint(TRUNCATE)"
        await asyncio.wrap_future(self._writer.submit(self._transact, lambda _: None, pragma))

    def migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", MIGRATIONS)
        known = {step.revision for step in ScriptDirectory.from_config(config).walk_revisions()}

        def upgrade(connection: Connection) -> None:
            if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
                raise InputError(
                    f"{self.path} is from a newer Gridlab, and has been left as it is; upgrade "
                    "this one, or choose another folder with --data DIR"
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            # SQLite opens a file that it may not write without complaint. This finds out.
            connection.exec_driver_sql("DELETE FROM worlds WHERE 0")

        # SQLite alters a table by copying and dropping it, which must not cascade.
        self._transact(upgrade, "foreign_keys = OFF")
        self._engine.dispose()

    def close(self) -> None:
        self._writer.shutdown()
        if self._next_flush:
            self._next_flush.cancel()  # closing flushes
        self._readers.shutdown()
        self._engine.dispose()

    def _write[Result](self, job: Job[Result], flush: bool) -> Result:
        result = self._transact(job, f"synchronous = {'FULL' if flush else 'NORMAL'}")
        if not (flush or self._next_flush):
            self._next_flush = threading.Timer(FLUSH_SECONDS, self._ask_for_flush)
            self._next_flush.daemon = True
            self._next_flush.start()
        return result

    def _ask_for_flush(self) -> None:
        with suppress(RuntimeError):  # it has just been closed
            self._writer.submit(self._flush)

    def _flush(self) -> None:
        """A flushed commit takes the whole log with it, but only if it writes a page."""
        self._next_flush = None
        self._write(lambda db: db.exec_driver_sql("PRAGMA user_version = 0").close(), flush=True)

    def _transact[Result](self, job: Job[Result], pragma: str | None = None) -> Result:
        with self._engine.begin() as connection:
            if pragma:
                connection.exec_driver_sql(f"PRAGMA {pragma}").close()
            connection.exec_driver_sql("BEGIN")
            return job(connection)


def _set_up(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves out reads and migrations
    if not connection.execute("PRAGMA page_count").fetchone()[0]:
        connection.execute("PRAGMA auto_vacuum = FULL")  # gives the disk back what is erased
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the disk's cache
    connection.execute(f"PRAGMA journal_size_limit = {16 * 2**20}")


def _cause(error: Exception) -> str:
    return str(error.orig if isinstance(error, DBAPIError) else error)
