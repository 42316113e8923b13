"""A picture of a world that carries the world itself, as JSON in an iTXt chunk."""

import io
import struct
import zlib

import numpy as np
from PIL import Image, PngImagePlugin

from rlcore.validation import InputError
from rlcore.worlds.formats.inks import open_picture
from rlcore.worlds.formats.maze import MAX_FILE_BYTES, fence_masks, symbol_codes
from rlcore.worlds.world import World

SIGNATURE = b"\x89PNG\r\n\x1a\n"
KEYWORD = "gridlab-world"
MAX_CHUNKS = 100_000
SIDE = 768  # pixels, roughly

COLORS = {
    "wall": "#000000",
    "floor": "#ffffff",
    "start": "#22aa44",
    "goal": "#dd2222",
    "pit": "#554488",
    "cliff": "#885533",
    "portal": "#bb55dd",
    "key": "#eebb00",
    "door": "#997700",
}


def carried_json(png: bytes) -> bytes | None:
    """The world in a PNG, if it has one. Pillow's own reading stops at 1 MB, which is too soon."""
    at, label = len(SIGNATURE), KEYWORD.encode() + b"\0"
    for _ in range(MAX_CHUNKS):
        if at + 8 > len(png):
            return None
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"iTXt" and png.startswith(label, at + 8):
            return _unpack(png[at + 8 + len(label) : at + 8 + length])
        at += length + 12
    raise InputError(f"the PNG has more than {MAX_CHUNKS:,} chunks")


def _unpack(chunk: bytes) -> bytes:
    text = chunk[2:].split(b"\0", 2)[-1]  # after two flags, a language and a translated keyword
    if not chunk.startswith(b"\1"):
        return text
    try:
        text = zlib.decompressobj().decompress(text, MAX_FILE_BYTES + 1)
    except zlib.error:
        raise InputError("the world that the PNG carries is damaged") from None
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"the world in the PNG is past the limit of {MAX_FILE_BYTES >> 20} MB")
    return text


def is_painted_over(png: bytes, world: World) -> bool:
    """Whether this is `write_png`'s picture of the world, but with other pixels."""
    drawn = _picture(world)
    if png[16:24] != struct.pack(">II", *drawn.size):  # the header's width and height
        return False
    return open_picture(png).convert("RGB").tobytes() != drawn.convert("RGB").tobytes()


def write_png(world: World) -> bytes:
    chunks = PngImagePlugin.PngInfo()
    chunks.add_itxt(KEYWORD, world.model_dump_json(), zip=True)
    file = io.BytesIO()
    _picture(world).save(file, "PNG", pnginfo=chunks)
    return file.getvalue()


def _picture(world: World) -> Image.Image:
    picture = Image.fromarray(_paint(world))
    picture.putpalette(bytes.fromhex("".join(color[1:] for color in COLORS.values())))
    return picture


def _paint(world: World) -> np.typing.NDArray[np.uint8]:
    """Each pixel's place in COLORS."""
    shades = {ord(symbol): list(COLORS).index(tile.kind) for symbol, tile in world.tiles().items()}
    cells = symbol_codes([row.translate(shades) for row in world.grid]).astype(np.uint8)
    scale = int(np.clip(SIDE // max(cells.shape), 3 if world.fences else 1, 48))
    pixels = cells.repeat(scale, 0).repeat(scale, 1)
    if not world.fences:
        return pixels
    line = max(1, scale // 8)
    pixels = np.pad(pixels, (line, 0))
    right, down = fence_masks(world)
    right[:, -1] = down[-1] = True
    for view, fences in ((pixels, right), (pixels.T, down.T)):
        along = fences.repeat(scale, 0)
        along = np.pad(along, ((line, 0), (0, 0))) | np.pad(along, ((0, line), (0, 0)))
        for offset in range(line):
            view[:, scale + offset :: scale][along] = 0
    return pixels
