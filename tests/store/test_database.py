"""The data folder and its database: made on first start, and never harmed by a refusal."""

import asyncio
import os
import re
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from gridlab.store import folder, worlds
from gridlab.store.database import open_database
from gridlab.store.schema import metadata
from rlcore import InputError, load
from tests.api.client import eventually
from tests.store.reading import sql


def refusal(path):
    with pytest.raises(InputError) as caught, open_database(path):
        pass
    assert "--data DIR" in str(caught.value)
    return str(caught.value)


@pytest.fixture
def used(tmp_path):
    with open_database(tmp_path) as database:
        asyncio.run(database.write(lambda db: worlds.add(db, load("cliff"))))
    return tmp_path / "gridlab.db"


def test_the_migrations_make_the_schema(tmp_path):
    with open_database(tmp_path / "new" / "50% ?#é") as database:
        differences = database.read(
            lambda db: compare_metadata(MigrationContext.configure(db), metadata)
        )
        assert asyncio.run(differences) == []
        assert database.path.is_file()


def test_the_option_comes_before_the_environment_and_that_before_the_default(monkeypatch, tmp_path):
    monkeypatch.setenv("GRIDLAB_DATA", str(tmp_path / "set"))
    assert folder.choose(tmp_path) == tmp_path
    assert folder.choose(None) == tmp_path / "set"
    monkeypatch.delenv("GRIDLAB_DATA")
    assert folder.choose(None).name == "gridlab"


def test_a_database_from_a_newer_version(used):
    sql(used.parent, "UPDATE alembic_version SET version_num = '9999'")
    before = used.read_bytes()
    assert "newer Gridlab" in refusal(used.parent)
    assert used.read_bytes() == before


@pytest.mark.parametrize("damage", [lambda _: b"a letter" * 99, lambda whole: whole[:9000]])
def test_a_damaged_database(used, damage):
    used.write_bytes(damaged := damage(used.read_bytes()))
    assert re.search("not a database|malformed", refusal(used.parent))
    assert used.read_bytes() == damaged


def test_a_migration_that_fails_halfway_is_undone(tmp_path):
    sql(tmp_path, "CREATE TABLE archives (in_the_way)")
    assert "already exists" in refusal(tmp_path)
    assert sql(tmp_path, "SELECT name FROM sqlite_master") == [("archives",)]


def test_a_file_in_place_of_the_folder(used):
    assert "not a folder" in refusal(used)
    assert "cannot keep data" in refusal(used / "below")


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="modes do not bind")
@pytest.mark.parametrize("name", [".", "gridlab.db"])
def test_no_right_to_write(used, name, request):
    request.addfinalizer(lambda: used.parent.chmod(0o700))
    (used.parent / name).chmod(0o500)
    assert re.search("readonly|unable to open|denied", refusal(used.parent))


def test_a_second_server_is_sent_to_the_first(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "LOCK_SECONDS", 0)
    with open_database(tmp_path):
        folder.announce(tmp_path, "http://127.0.0.1:8000")
        assert "another Gridlab, at http://127.0.0.1:8000, is using" in refusal(tmp_path)
    with open_database(tmp_path):
        assert "another Gridlab is using" in refusal(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no modes")
def test_only_the_owner_can_read_it_even_in_an_open_folder(tmp_path):
    tmp_path.chmod(0o755)
    with open_database(tmp_path) as database:
        asyncio.run(database.write(lambda db: worlds.add(db, load("cliff"))))
        assert [file.stat().st_mode & 0o777 for file in tmp_path.glob("*.db*")] == [0o600] * 3


def test_a_write_that_is_not_flushed_is_followed_by_one_that_is(tmp_path, monkeypatch):
    monkeypatch.setattr("gridlab.store.database.FLUSH_SECONDS", 0)
    with open_database(tmp_path) as database:
        transact, commits = database._transact, []

        def noting(job, pragma):
            transact(job, pragma)
            commits.append((pragma, (tmp_path / "gridlab.db-wal").stat().st_size))

        monkeypatch.setattr(database, "_transact", noting)
        for count in (2, 4):
            asyncio.run(database.write(lambda db: worlds.add(db, load("cliff")), flush=False))
            eventually(lambda count=count: len(commits) == count)
    pragmas, sizes = zip(*commits, strict=True)
    assert pragmas == ("synchronous = NORMAL", "synchronous = FULL") * 2
    assert list(sizes) == sorted(set(sizes))  # SQLite skips the flush if a commit writes nothing
