"""The tables. A change here needs a new step in `migrations/versions`.

Long columns come last: SQLite reads through a row to reach a column.
"""

import secrets
from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    case,
)

ID_PATTERN = "[0-9a-f]{12}"
TEACHER_ID = "teacher"


def new_id() -> str:
    return secrets.token_hex(6)


def now() -> datetime:
    return datetime.now(UTC)


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite keeps no zone."""

    impl = DateTime
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData()

# Each distinct world once, however many runs, studies and saved worlds have it.
contents = Table(
    "contents",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("rows", Integer, nullable=False),
    Column("cols", Integer, nullable=False),
    Column("preview", Text, nullable=False),
    Column("world", Text, nullable=False),
)

worlds = Table(
    "worlds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, ForeignKey("contents.digest"), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("created", Moment, nullable=False),
    Column("updated", Moment, nullable=False),
    Column("deleted", Moment),
    Column("owner", Text, nullable=False),
    Column("shared", Boolean, nullable=False),
    Column("words", Text, nullable=False),  # what a search looks through
)

runs = Table(
    "runs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, ForeignKey("contents.digest"), nullable=False, index=True),
    Column("created", Moment, nullable=False),
    Column("updated", Moment, nullable=False),
    Column("deleted", Moment),
    Column("owner", Text, nullable=False),
    Column("shared", Boolean, nullable=False),
    Column("words", Text, nullable=False),
    Column("live", Boolean, nullable=False),  # it has yet to end, so a new server resumes it
    Column("name", Text),
    Column("tag", Text, index=True),
    Column("algorithm", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("error", Text),
    Column("interrupted", Boolean, nullable=False),
    Column("unattended", Boolean, nullable=False),
    Column("speed", Float),
    Column("steps", Integer, nullable=False),
    Column("episodes", Integer, nullable=False),
    Column("last_step", Integer, nullable=False),
    Column("crashes", Integer, nullable=False),
    Column("forked_from", JSON, nullable=False),
    Column("copied_from", Text),  # whose run it began as, through any forks, if not its owner's
    Column("grade", JSON, nullable=False),
    Column("settings", JSON, nullable=False),  # the spec without its world
    Index("ix_runs_newest", "deleted", "updated"),
    Index("ix_runs_prunable", "owner", "name", "tag", "live", "deleted", "updated"),
)
# An ended run keeps its ending in `status`, also while it has been sought back.
status_on_show = case(
    (~runs.c.live & (runs.c.steps < runs.c.last_step), "paused"), else_=runs.c.status
)

archives = Table(
    "archives",
    metadata,
    Column("run", Text, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("archive", LargeBinary, nullable=False),
)

studies = Table(
    "studies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, ForeignKey("contents.digest"), nullable=False, index=True),
    Column("created", Moment, nullable=False),
    Column("deleted", Moment),
    Column("owner", Text, nullable=False),
    Column("shared", Boolean, nullable=False),
    Column("name", Text),
    Column("title", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("error", Text),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("crashes", Integer, nullable=False),
    Column("request", Text, nullable=False),
    Column("plan", Text, nullable=False),
)

study_results = Table(
    "study_results",
    metadata,
    Column("study", Text, ForeignKey("studies.id", ondelete="CASCADE"), primary_key=True),
    Column("results", LargeBinary, nullable=False),
)

people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("joined", Moment, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("digest", Text, primary_key=True),  # a token's SHA-256
    Column("use", Text, nullable=False),
    Column("person", Text),
    Column("created", Moment, nullable=False),
)

# At most one row: the world that the teacher has handed out.
handouts = Table(
    "handouts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, ForeignKey("contents.digest"), nullable=False),
)

lessons = Table(
    "lessons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created", Moment, nullable=False),
    Column("title", Text, nullable=False),
    Column("steps", Integer, nullable=False),
    Column("summary", Text, nullable=False),
    Column("text", Text, nullable=False),
)
