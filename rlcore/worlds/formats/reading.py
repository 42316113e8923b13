"""Telling which format a file is in, and handing it to its reader."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rlcore.validation import InputError
from rlcore.worlds.formats.drawings import read_drawing
from rlcore.worlds.formats.ends import place_ends
from rlcore.worlds.formats.grids import read_grid, read_table
from rlcore.worlds.formats.legends import take_legend
from rlcore.worlds.formats.lists import find_list
from rlcore.worlds.formats.maze import MAX_FILE_BYTES, Maze
from rlcore.worlds.formats.movingai import is_scenarios, read_map
from rlcore.worlds.formats.notes import Notes, Reading
from rlcore.worlds.formats.underscores import read_underscores
from rlcore.worlds.formats.wall_lists import read_wall_list
from rlcore.worlds.formats.world_json import parse_json
from rlcore.worlds.formats.world_png import SIGNATURE, carried_json, is_painted_over
from rlcore.worlds.formats.world_text import read_with_settings
from rlcore.worlds.world import MAX_SIDE, World

MAX_TEXT = 27 * MAX_SIDE**2  # characters; numpy.savetxt spends 26 on a cell
MAX_LINES = 10_000
MAX_LINE = 27 * MAX_SIDE
TOO_LARGE = f"the text is past the limit of {MAX_SIDE} x {MAX_SIDE} cells"

# PNG, JPEG, GIF, BMP, WebP and TIFF. Each has a byte that no text has.
PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a.{0,6}[\0-\x08]|BM.{4}\0{4}|RIFF.{3}\0WEBP|II\*\0|MM\0\*", re.S
)
JSON_OBJECT = re.compile(r"\s*\{\s*([\"'}]|[a-z]{3}|$)")
OWN_GRID = re.compile(r"""["']grid["']\s*:\s*\[\s*["']""")
# What word processors, web pages and East Asian keyboards put in place of plain characters.
TYPOGRAPHY = str.maketrans("\xa0\u2007\u202f\u3000“”‘’−", "    \"\"''-", "\ufe0f\u200b\ufeff\x1a")
TYPOGRAPHY |= {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Searching a million new fences for cycles takes several times as long as parsing them."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def read_bytes(content: bytes, name: str, notes: Notes) -> Reading:
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    if content.startswith(SIGNATURE) and (carried := carried_json(content)) is not None:
        exported = World.parse(parse_json(_text(carried)))
        if not is_painted_over(content, exported) or _choose_version(notes) == "exported":
            return Reading(exported, "gridlab_png", notes.made)
    if PICTURE.match(content):
        from rlcore.worlds.formats.pictures import read_picture  # scipy is slow to import

        return _finish(read_picture(content, notes), notes)
    text = _text(content).replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("```") and text.rstrip().endswith("\n```"):  # as chats give it
        text = "\n" + text.strip().partition("\n")[2].removesuffix("```")
    if world := read_with_settings(text):
        return Reading(world, "gridlab_ascii", [])
    if (fields := _json_fields(text)) is not None and not _is_foreign(fields):
        return Reading(World.parse(fields), "gridlab_json", [])
    if len(text) > MAX_TEXT:
        raise InputError(TOO_LARGE)
    text = text if text.isascii() else text.translate(TYPOGRAPHY)
    return _finish(_read_text(text, name.lower(), notes), notes)


def _choose_version(notes: Notes) -> str:
    labels = {"painted": "the picture as it is now", "exported": "the world as it was exported"}
    return notes.choose("version", "The picture has been painted over: read {}.", labels, "painted")


def _json_fields(text: str) -> dict[str, Any] | None:
    if JSON_OBJECT.match(text):
        return parse_json(text)
    if OWN_GRID.search(text):  # a world with something round it, which must not lose its settings
        return parse_json(text[text.find("{") : text.rfind("}") + 1])
    return None


def _text(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(
            f"the file is neither a picture nor UTF-8 text (see byte {error.start}): if it is "
            "text or a spreadsheet, save it as UTF-8 text or CSV"
        ) from None


def _is_foreign(fields: dict[str, Any]) -> bool:
    """Whether some other program's JSON holds a maze."""
    if isinstance(grid := fields.get("grid"), list):
        return bool(grid) and isinstance(grid[0], list)
    return bool(fields.keys() & {"maze", "map", "matrix", "layout", "desc", "board", "cells"})


def _read_text(text: str, name: str, notes: Notes) -> Maze:
    if not text.strip():
        raise InputError("the file is empty")
    if "\0" in text:
        raise InputError("the file is neither a picture nor UTF-8 text: it has null bytes")
    if maze := read_wall_list(text, notes):
        return maze
    lines = take_legend(text.rstrip("\n").split("\n", MAX_LINES), notes)
    if any(mark in text for mark in "[({\"'") and (found := find_list(text, notes)):
        return read_table(*found, name, notes)
    if is_scenarios(lines):
        raise InputError("this is a MovingAI .scen, a list of starts and goals: open its .map too")
    if len(lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE:
        raise InputError(TOO_LARGE)
    return (
        read_map(lines, notes)
        or read_drawing(lines, name, notes)
        or read_underscores(lines, notes)
        or read_grid(lines, name, notes)
    )


def _finish(maze: Maze, notes: Notes) -> Reading:
    if maze.cells.size < 2:
        raise InputError("found no maze: the file has one cell at most")
    place_ends(maze, notes)
    return Reading(maze.world(), maze.format, notes.made)
