"""Killing a shared server during writes, and filling its disk."""

import itertools
import random
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import httpx

from tests.api.classroom import shared_process, token_in
from tests.api.client import CLIFF, field
from tests.serving import GRIDLAB
from tests.store.reading import sql

KILLS = 20
ROOMY = {"GRIDLAB_CLASS_SIZE": "100000", "GRIDLAB_ENDED_RUNS": "100000"}

# What to ask later, with which student's token, and what must be in the answer.
type Receipt = tuple[str, str | None, dict[str, Any]]
type Write = Callable[[Any, int], Receipt]


def _save_a_world(school: Any, number: int) -> Receipt:
    world = field(20 + number % 20, name=f"World {number}")
    saved = school.teacher.post("/worlds", json=world).raise_for_status().json()
    return f"/worlds/{saved['id']}", None, saved


def _finish_a_run(school: Any, number: int) -> Receipt:
    body = CLIFF | {"seed": number, "steps": 2000}
    path = f"/runs/{school.teacher.post('/runs', json=body).raise_for_status().json()['id']}"
    info = school.teacher.get(f"{path}?wait=50").raise_for_status().json()
    return path, None, {name: info[name] for name in ("status", "steps", "spec")}


def _join_the_class(school: Any, number: int) -> Receipt:
    invite = {"Authorization": f"Bearer {token_in(school.invite_link)}"}
    joined = school.stranger.post("/session", headers=invite).raise_for_status()
    school.stranger.cookies.clear()
    return "/session", joined.headers["set-cookie"].split(";")[0].partition("=")[2], joined.json()


WRITES: tuple[Write, ...] = (_save_a_world, _finish_a_run, _join_the_class)


def _keep_writing(school: Any, receipts: list[Receipt], write: Write) -> None:
    with suppress(httpx.TransportError):
        for number in itertools.count():
            receipts.append(write(school, number))


def _lost(school: Any, receipts: list[Receipt]) -> list[str]:
    """The teacher asks with the newest link, since one printed on a full disk is not kept."""
    lost = []
    for path, token, told in receipts:
        bearer = {"Authorization": f"Bearer {token or school.teacher.token}"}
        now = school.stranger.get(path, headers=bearer).json()
        if now | told != now:
            lost.append(f"lost {path}")
    return lost


def kill_during_writes() -> tuple[int, list[str]]:
    """How many writes were acknowledged, and the faults."""
    receipts: list[Receipt] = []
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as data:
        for _ in range(KILLS):
            with (
                ThreadPoolExecutor() as pool,
                shared_process(data=data, **ROOMY) as (server, school),
            ):
                writers = [pool.submit(_keep_writing, school, receipts, each) for each in WRITES]
                time.sleep(chance.uniform(0.3, 1))
                server.process.kill()
                for writer in writers:
                    writer.result()
        with shared_process(data=data, **ROOMY) as (_, school):
            faults = _lost(school, receipts)
        damage = [line for (line,) in sql(Path(data), "PRAGMA integrity_check") if line != "ok"]
    return len(receipts), faults + damage


@contextmanager
def small_disk() -> Iterator[tuple[tuple[str, ...], str, Path]]:
    """A file system of 4 MB, in a Linux namespace of its own; OSError where there can be none.

    Yields the prefix of a command that can see it, its path there, and its path here.
    """
    script = 'mount -t tmpfs -o size=4m tmpfs "$0" && echo mounted && exec cat'
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as holder,
    ):
        if not (holder.stdout and holder.stdout.readline()):
            raise PermissionError("this system allows no user namespaces")
        enter = ("nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials")
        yield enter, folder, Path(f"/proc/{holder.pid}/root{folder}")


def fill_the_disk(enter: tuple[str, ...], data: str, here: Path) -> tuple[int, list[str]]:
    """Write until refused, be killed, start again on the full disk, and then make room."""
    start = partial(shared_process, command=(*enter, *GRIDLAB), data=data, **ROOMY)
    faults: list[str] = []
    with start() as (_, school):
        receipts = [write(school, number) for number in range(5) for write in WRITES]
        with suppress(OSError):
            (here / "ballast").write_bytes(bytes(2**23))
        for write in WRITES:
            refusal = _write_until_refused(school, receipts, write)
            if refusal.status_code != 507 or "disk is full" not in refusal.text:
                faults.append(f"{write.__name__}: {refusal.status_code} {refusal.text}")
    with start() as (_, school):
        faults += _lost(school, receipts)
        (here / "ballast").unlink()
        receipts += [write(school, 0) for write in WRITES]
    with start() as (_, school):
        return len(receipts), faults + _lost(school, receipts)


def _write_until_refused(school: Any, receipts: list[Receipt], write: Write) -> httpx.Response:
    try:
        while True:
            receipts.append(write(school, len(receipts)))
    except httpx.HTTPStatusError as refusal:
        return refusal.response
