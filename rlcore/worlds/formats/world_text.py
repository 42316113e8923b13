"""A world as text: its drawing, then a line of JSON for whatever the drawing cannot say."""

import re
from typing import Any

import numpy as np

from rlcore.validation import InputError
from rlcore.worlds.formats.maze import fence_list, fence_masks, symbol_codes
from rlcore.worlds.formats.world_json import compact, parse_json
from rlcore.worlds.world import MAX_SIDE, World

PLAIN, FENCED = "gridlab", "gridlab fenced"
SETTINGS = re.compile(rf"^({PLAIN}|{FENCED}):\s*(\{{.*)", re.MULTILINE)
SPACE, DASH, BAR, PLUS = b" -|+"


def draw(world: World) -> str:
    """A symbol a cell; with fences, a box a cell."""
    rows = [row if row.isprintable() else _printable(row) for row in world.grid]
    if not world.fences:
        return "\n".join(rows) + "\n"
    right, down = fence_masks(world)
    art = np.full((2 * world.rows + 1, 4 * world.cols + 2), SPACE, "<u4")
    art[1::2, 2::4] = symbol_codes(rows)
    art[1::2, 4::4][right] = art[1::2, 0] = art[1::2, -2] = BAR
    art[2::2, :-2][down.repeat(4, axis=1)] = art[0] = art[-1] = DASH
    art[::2, ::4], art[:, -1] = PLUS, ord("\n")
    return art.tobytes().decode("utf-32-le")


def settings_line(world: World) -> str:
    """The line under the drawing, with the fields that are not at their defaults."""
    fields = world.model_dump(exclude_defaults=True, exclude={"grid", "fences"})
    if not all(row.isprintable() for row in world.grid):
        fields["grid"] = world.grid
    if world.fences and not _drawn_as_listed(world):
        fields["fences"] = world.fences
    return f"\n{FENCED if world.fences else PLAIN}: {compact(fields)}\n"


def read_with_settings(text: str) -> World | None:
    match = SETTINGS.match(text, text.rfind("\n" + PLAIN) + 1)
    if not match:
        return None
    rows = [row for row in text[: match.start()].split("\n", 3 * MAX_SIDE) if row]
    fields = parse_json(match[2].strip())
    if '" "' not in match[2]:  # a space is no symbol, unless the legend says so
        rows = [row.strip() for row in rows if row.strip()]
    drawn = _unfence(rows) if match[1] == FENCED else {"grid": rows}
    return World.parse(drawn | fields)


def _printable(row: str) -> str:
    return "".join(symbol if symbol.isprintable() else "?" for symbol in row)


def _drawn_as_listed(world: World) -> bool:
    """A drawing has no order, no repeats, and a wall all round it anyway."""
    right, down = fence_masks(world)
    return not (right[:, -1].any() or down[-1].any()) and fence_list(right, down) == world.fences


def _unfence(rows: list[str]) -> dict[str, Any]:
    width = len(rows[0]) if rows else 0
    if len(rows) % 2 == 0 or width % 4 != 1 or not 1 < width <= 4 * MAX_SIDE + 1 or len(rows) < 3:
        raise InputError("a fenced drawing has boxes 4 characters wide and 2 lines high")
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(f"line {number} of the drawing has {len(row)} characters, not {width}")
    art = symbol_codes(rows)
    right, down = art[1::2, 4::4] == BAR, art[2::2, 2::4] == DASH
    right[:, -1] = down[-1] = False
    return {"grid": [row[2::4] for row in rows[1::2]], "fences": fence_list(right, down)}
