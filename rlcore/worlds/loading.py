"""`load`: a preset's name, a path or a dict becomes a World."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rlcore.validation import InputError, unknown
from rlcore.worlds.presets import PRESETS
from rlcore.worlds.world import World, vary

MAX_FILE_BYTES = 32 * 2**20

WorldLike = World | str | os.PathLike[str] | Mapping[str, Any]


def load(world: WorldLike, /, **changes: Any) -> World:
    """Load a world, with some fields changed if wished: `load("cliff", slip=0.1)`."""
    if isinstance(world, World):
        return World.parse(vary(world.model_dump(), changes)) if changes else world
    if isinstance(world, Mapping):
        return World.parse(vary(world, changes))
    if isinstance(world, str) and world in PRESETS:
        return World.parse({"preset": world, **changes})
    if isinstance(world, str | os.PathLike):
        return load(_read(Path(world)), **changes)
    raise InputError(f"a world is a preset's name, a path or a dict, not {type(world).__name__}")


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        if path.suffix or len(path.parts) > 1:
            raise InputError(f"there is no file {path}") from None
        raise InputError(unknown("preset", path.name, PRESETS)) from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}") from None
    if not isinstance(fields, dict):
        raise InputError(f'{path} must hold a JSON object with a "grid"')
    return fields
