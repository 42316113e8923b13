"""The formats that a world can be written in. Each reads back as the same world."""

from collections.abc import Callable
from dataclasses import dataclass

from rlcore.worlds.formats.world_json import write_json
from rlcore.worlds.formats.world_png import write_png
from rlcore.worlds.world import World


@dataclass(frozen=True)
class Writer:
    suffix: str
    media_type: str
    write: Callable[[World], bytes]


WRITERS = {
    "json": Writer(".json", "application/json", write_json),
    "ascii": Writer(".txt", "text/plain", lambda world: "\n".join(world.grid).encode()),
    "png": Writer(".png", "image/png", write_png),
}
