"""The class wall: a glance at each student's latest run, which never counts as watching it."""

import asyncio
import base64
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from gridlab.access.people import Person
from gridlab.encoding import to_json
from gridlab.live import eras
from gridlab.live.arrows import preferred_arrows
from gridlab.live.lanes import is_small
from gridlab.live.roster import AnyRun, Roster
from gridlab.store.database import StorageError
from gridlab.store.previews import SIDE, preview
from rlcore import World
from rlcore.runs.snapshot import Snapshot

PATIENCE = 0.25  # seconds; a run that takes longer to show itself is caught at the next glance
MOST_ARROWS = 1024  # cells; a larger world's arrows would be too small to draw

Row = Mapping[str, Any]  # a run as the disk has it


@dataclass(frozen=True)
class Seat:
    """What has changed for one student. The board is drawn from the rest, off the event loop."""

    student: Person
    following: bool
    stamp: str
    run: dict[str, Any] | None = None
    world: World | None = None
    snapshot: Snapshot | None = None


async def glance(
    roster: Roster, student: Person, following: bool, row: Row | None, seen: str | None
) -> Seat | None:
    """The student's seat, unless its stamp is still the one that was `seen`."""
    stamped = partial(_stamp, student.name, following)
    empty = Seat(student, following, stamped())
    if row is None:
        return None if empty.stamp == seen else empty
    if run := roster.runs.get(row["id"]):
        await _catch_up(run)
    if stamped(row["id"], _held_state(run) if run else _stored_state(row)) == seen:
        return None
    if (run := run or await roster.find(row["id"])) is None:
        return empty
    with suppress(StorageError):  # its grade can be shown without its tables
        await run.load()
    snapshot, world, era = run.snapshot, run.spec.world, eras.FIRST
    if snapshot:
        world, era = snapshot.capture.era.world, eras.name_of(run.spec, snapshot.capture.era)
    fields: dict[str, Any] = {"id": run.id, "algorithm": run.spec.algorithm, "status": run.status}
    fields |= {"steps": run.steps, "episodes": run.episodes, "grade": run.grade}
    fields["world"] = f"{row['digest'][:12]}-{era}"
    fields["copied_from"] = row["copied_from"]
    return Seat(student, following, stamped(run.id, _held_state(run)), fields, world, snapshot)


async def _catch_up(run: AnyRun) -> None:
    """A run with no viewer makes no snapshots. None is worth a replay, or a place in the queue."""
    is_behind = run.snapshot is None or run.snapshot.steps != run.steps
    is_at_hand = run.status in ("running", "paused") and not run.is_replaying
    if is_behind and is_at_hand and not run.is_watched and is_small(run.spec.world):
        with suppress(TimeoutError):
            await asyncio.wait_for(run.refresh(), PATIENCE)


def _stored_state(row: Row) -> list[Any]:
    return [row["status"], row["steps"], row["grade"] and row["grade"]["step"]]


def _held_state(run: AnyRun) -> list[Any]:
    """An ended run's is the same as on the disk, so that leaving memory is no change."""
    state = _stored_state({"status": run.status, "steps": run.steps, "grade": run.grade})
    if run.ended or run.snapshot is None:
        return state
    return [*state, run.snapshot.steps, eras.name_of(run.spec, run.snapshot.capture.era)]


def _stamp(*state: Any) -> str:
    return f"{zlib.crc32(to_json(state)):08x}"


def drawn(seats: list[Seat], known_worlds: Collection[str]) -> dict[str, Any]:
    """The seats as they are sent, with the pictures of any worlds that are new. For a thread."""
    worlds = {seat.run["world"]: seat.world for seat in seats if seat.run and seat.world}
    small = {key: preview(world) for key, world in worlds.items() if key not in known_worlds}
    return {
        "seats": [
            {"id": seat.student.id, "name": seat.student.name, "stamp": seat.stamp}
            | {"following": seat.following}
            | {"run": seat.run and seat.run | {"board": seat.snapshot and _board(seat.snapshot)}}
            for seat in seats
        ],
        "worlds": {key: {"world": world, "tiles": world.tiles()} for key, world in small.items()},
    }


def _board(snapshot: Snapshot) -> dict[str, str | None] | None:
    """With no keys held. A world whose picture is cut down has no board."""
    world = snapshot.spec.world
    if max(world.rows, world.cols) > SIDE:
        return None
    values = np.array(snapshot.values, "<f4")
    if "searches" in snapshot.layers:
        values[snapshot.layers["searches"] == 0] = np.nan
    elif snapshot.capture.tried is not None:
        values[snapshot.visits == 0] = np.nan
    if world.rows * world.cols > MOST_ARROWS:
        return {"values": _text(values), "arrows": None}
    return {"values": _text(values), "arrows": _text(preferred_arrows(snapshot))}


def _text(table: np.ndarray) -> str:
    return base64.b64encode(table.tobytes()).decode()
