"""The formats that a world can be written in. Each reads back as the same world."""

from collections.abc import Callable
from dataclasses import dataclass

from rlcore.validation import InputError
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.formats.reading import read_bytes
from rlcore.worlds.formats.world_json import write_json
from rlcore.worlds.formats.world_png import write_png
from rlcore.worlds.formats.world_text import draw, settings_line
from rlcore.worlds.world import World


@dataclass(frozen=True)
class Writer:
    suffix: str
    media_type: str
    write: Callable[[World], bytes]


def write_ascii(world: World) -> bytes:
    """The drawing alone if that says it all, so that other programs can read a plain maze."""
    drawing = draw(world)
    may_be_plain = world.gamma == 1 and not (world.name or world.description)
    is_plain = may_be_plain and _reads_as(drawing, world)
    return (drawing if is_plain else drawing + settings_line(world)).encode()


def _reads_as(drawing: str, world: World) -> bool:
    try:
        return read_bytes(drawing.encode(), "", Notes({})).world == world
    except InputError:
        return False


WRITERS = {
    "json": Writer(".json", "application/json", write_json),
    "ascii": Writer(".txt", "text/plain", write_ascii),
    "png": Writer(".png", "image/png", write_png),
}
