"""Telling which format a file is in, and handing it to its reader."""

from rlcore.validation import InputError
from rlcore.worlds.formats.notes import Notes, Reading
from rlcore.worlds.formats.world_json import parse_json
from rlcore.worlds.formats.world_png import SIGNATURE, carried_json
from rlcore.worlds.world import World


def read_bytes(content: bytes, name: str, notes: Notes) -> Reading:
    if content.startswith(SIGNATURE):
        content = carried_json(content) or b""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("the file is neither a picture nor UTF-8 text") from None
    return Reading(World.parse(parse_json(text)), "gridlab_json", notes.made)
