"""`load`, `read` and `save`: worlds from presets, dicts and files, and back to files."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rlcore.validation import InputError, unknown
from rlcore.worlds.formats.notes import Notes, Reading
from rlcore.worlds.presets import PRESETS
from rlcore.worlds.world import World, vary

PathLike = str | os.PathLike[str]
WorldLike = World | PathLike | Mapping[str, Any]


def load(world: WorldLike, /, **changes: Any) -> World:
    """Load a world, with some fields changed if wished: `load("cliff", slip=0.1)`."""
    if isinstance(world, World):
        return World.parse(vary(world.model_dump(), changes)) if changes else world
    if isinstance(world, Mapping):
        return World.parse(vary(world, changes))
    if isinstance(world, str) and world in PRESETS:
        return World.parse({"preset": world, **changes})
    if isinstance(world, str | os.PathLike):
        return load(read(world).world, **changes)
    raise InputError(f"a world is a preset's name, a path or a dict, not {type(world).__name__}")


def read(file: PathLike | bytes, /, name: str = "", **choices: object) -> Reading:
    """Read a maze file, or its bytes, into a `world` with its `format` and `notes`.

    A note with a `choice` can be overruled by that choice's id: `read("maze.csv", wall=0)`.
    """
    # The readers bring in numpy and Pillow, which a preset or a dict has no need to wait for.
    from rlcore.worlds.formats.maze import MAX_FILE_BYTES
    from rlcore.worlds.formats.movingai import scenario_beside
    from rlcore.worlds.formats.reading import read_bytes

    notes = Notes(choices)
    if isinstance(file, bytes):
        return read_bytes(file, name, notes)
    path = Path(file)
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
        if path.suffix.lower() == ".map" and "scenario" not in choices:
            notes.choices["scenario"] = scenario_beside(path) or ""
    except FileNotFoundError:
        if path.suffix or len(path.parts) > 1:
            raise InputError(f"there is no file {path}") from None
        raise InputError(unknown("preset", path.name, PRESETS)) from None
    except OSError as error:
        raise InputError(f"cannot read {error.filename or path}: {error.strerror}") from None
    try:
        return read_bytes(content, name or path.name, notes)
    except InputError as error:
        if error.location:
            raise
        raise InputError(f"{path}: {error.message}") from None


def save(world: WorldLike, path: PathLike, /) -> None:
    """Write a world as `.json`, `.txt` or `.png`. Each loads as the same world."""
    from rlcore.worlds.formats.writing import WRITERS

    path = Path(path)
    writers = {writer.suffix: writer for writer in WRITERS.values()}
    if path.suffix.lower() not in writers:
        raise InputError(f"cannot write {path}: its name must end in {' or '.join(writers)}")
    write_file(path, writers[path.suffix.lower()].write(load(world)))


def write_file(path: PathLike, content: bytes) -> None:
    try:
        Path(path).write_bytes(content)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
