"""Pictures of one maze, drawn and saved in many ways."""

import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps, PngImagePlugin

import rlcore


def block_maze(seed=0, rows=13, cols=19):
    """A perfect maze, open at the top left and the bottom right."""
    rng = np.random.default_rng(seed)
    walls = np.ones((rows, cols), bool)
    walls[1, 1], trail = False, [(1, 1)]
    while trail:
        r, c = trail[-1]
        near = [(r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2)]
        near = [(y, x) for y, x in near if 0 < y < rows and 0 < x < cols and walls[y, x]]
        if not near:
            trail.pop()
            continue
        y, x = near[rng.integers(len(near))]
        walls[y, x] = walls[(r + y) // 2, (c + x) // 2] = False
        trail.append((y, x))
    walls[0, 1] = walls[-1, -2] = False
    return walls


WALLS = block_maze()


def picture(wall, passage, walls=WALLS):
    for axis in (0, 1):
        walls = walls.repeat(np.resize([wall, passage], walls.shape[axis]), axis)
    return Image.fromarray(~walls).convert("RGB")


def expected(thin, walls=WALLS):
    cells = np.where(walls, "#", ".")
    fences = []
    if thin:
        cells = cells[1::2, 1::2]
        fences = [
            (r, c, side)
            for r, c in np.ndindex(cells.shape)
            for side, y, x in (("right", 2 * r + 1, 2 * c + 2), ("down", 2 * r + 2, 2 * c + 1))
            if walls[y, x] and y < len(walls) - 1 and x < walls.shape[1] - 1
        ]
    cells[0, 0 if thin else 1], cells[-1, -1 if thin else -2] = "S", "G"
    return rlcore.World(grid=list(map("".join, cells)), fences=fences, gamma=1)


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def scaled(image, factor, method):
    return image.resize((round(image.width * factor), round(image.height * factor)), method)


def cut_out(image, color):
    ink = Image.new("RGBA", image.size, color)
    ink.putalpha(ImageOps.invert(image.convert("L")))
    return ink


def captioned(image):
    image = ImageOps.expand(image, 30, "white")
    ImageDraw.Draw(image).text((30, 5), "Maze 1", "black")
    return image


def turned_by_exif(image):
    exif = Image.Exif()
    exif[0x0112] = 3
    return saved(image.rotate(180), "JPEG", exif=exif)


WAYS = {
    "png": saved,
    "jpeg": lambda image: saved(image, "JPEG", quality=60),
    "gif": lambda image: saved(image, "GIF"),
    "bmp": lambda image: saved(image.convert("1"), "BMP"),
    "webp": lambda image: saved(image, "WEBP"),
    "tiff": lambda image: saved(image, "TIFF"),
    "exif": turned_by_exif,
    "palette": lambda image: saved(image.quantize(2)),
    "16 bits": lambda image: saved(
        Image.fromarray(np.asarray(image)[..., 0] * np.uint16(200) + 999)
    ),
    "margin": lambda image: saved(ImageOps.expand(image, (7, 20, 31, 12), "white")),
    "border": lambda image: saved(ImageOps.expand(ImageOps.expand(image, 20, "white"), 2)),
    "caption": lambda image: saved(captioned(image)),
    "inverted": lambda image: saved(ImageOps.invert(image)),
    "inverted margin": lambda image: saved(ImageOps.invert(ImageOps.expand(image, 25, "white"))),
    "transparent": lambda image: saved(cut_out(image, "black")),
    "white on transparent": lambda image: saved(cut_out(image, "white")),
    "coloured": lambda image: saved(ImageOps.colorize(image.convert("L"), "#2040c0", "#fff0d0")),
    "faint": lambda image: saved(ImageOps.colorize(image.convert("L"), "#909090", "#e0e0e0")),
    "blurred": lambda image: saved(image.filter(ImageFilter.GaussianBlur(0.7))),
    "enlarged": lambda image: saved(scaled(image, 2.37, Image.Resampling.BICUBIC)),
    "shrunk": lambda image: saved(scaled(image, 0.77, Image.Resampling.LANCZOS)),
    "uneven pixels": lambda image: saved(scaled(image, 1.3, Image.Resampling.NEAREST)),
    "stretched": lambda image: saved(image.resize((image.width * 5 // 4, image.height))),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("wall", "passage"), [(8, 8), (2, 14), (4, 9)])
def test_the_same_maze(way, wall, passage):
    assert rlcore.read(WAYS[way](picture(wall, passage))).world == expected(wall != passage)


@pytest.mark.parametrize(("wall", "passage"), [(1, 1), (2, 2), (3, 3), (1, 2), (1, 9), (9, 4)])
@pytest.mark.parametrize("seed", range(3))
def test_any_widths(wall, passage, seed):
    walls = block_maze(seed, 21, 15)
    assert rlcore.read(saved(picture(wall, passage, walls))).world == expected(
        wall != passage, walls
    )


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize(("wall", "passage"), [(12, 12), (2, 22)])
def test_red_marks_the_goal(format, wall, passage):
    image = picture(wall, passage)
    for color, cell in (("red", 0), ("green", 2)):
        corner = wall + 24 * cell + 1
        ImageDraw.Draw(image).ellipse((corner, corner, corner + 9, corner + 9), color)
    world = rlcore.read(saved(image, format)).world
    ends = [(1, 1), (5, 5)] if wall == passage else [(0, 0), (2, 2)]
    assert [world.find("G"), world.find("S")] == ends
    assert rlcore.read(saved(image, format), direction="backward").world.find("S") == ends[0]


def test_scattered_blocks_keep_their_open_border():
    walls = np.pad(np.random.default_rng(1).random((8, 8)) < 0.25, 1)
    grid = rlcore.read(saved(picture(10, 10, walls)), ends="none").world.grid
    assert grid == list(map("".join, np.where(walls, "#", ".")))


def test_lines_ruled_between_blocks_are_not_walls():
    image = picture(20, 20)
    for at in range(0, image.width, 20):
        ImageDraw.Draw(image).line((at, 0, at, image.height), "#555555")
        ImageDraw.Draw(image).line((0, at, image.width, at), "#555555")
    assert rlcore.read(saved(image)).world == expected(thin=False)


def test_rooms_are_not_large_cells():
    grid = [
        row.replace("S", ".").replace("G", ".") for row in rlcore.generate("rooms", seed=0).grid
    ]
    walls = np.pad([[cell == "#" for cell in row] for row in grid], 1, constant_values=True)
    world = rlcore.read(saved(picture(3, 3, walls)), ends="none").world
    assert [row[1:-1] for row in world.grid[1:-1]] == grid


def test_a_closed_maze_keeps_its_outer_wall():
    walls = np.pad(WALLS[1:-1, 1:-1], 1, constant_values=True)
    for scale in (1, 6):
        grid = rlcore.read(saved(picture(scale, scale, walls)), ends="none").world.grid
        assert grid == list(map("".join, np.where(walls, "#", ".")))


def test_the_wall_colour_can_be_overruled():
    grid = rlcore.read(saved(picture(4, 4)), wall="light", margin="keep", ends="none").world.grid
    assert grid == list(map("".join, np.where(WALLS, ".", "#")))


def claiming(width, height):
    """A tiny PNG whose header claims another size."""
    png = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def with_text(keyword, text):
    chunks = PngImagePlugin.PngInfo()
    chunks.add_itxt(keyword, text, zip=True)
    return saved(picture(1, 1), pnginfo=chunks)


def noise():
    return saved(Image.fromarray(np.random.default_rng(0).integers(0, 256, (90, 90, 3), np.uint8)))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: claiming(7000, 7000), "36 million pixels"),
        (lambda: claiming(100_000, 100_000), "36 million pixels"),
        (lambda: with_text("gridlab-world", " " * 50 * 2**20), "limit of 48 MB"),
        (lambda: with_text("gridlab-world", "{"), "not valid JSON"),
        (lambda: with_text("comment", " " * 2**21), "too large"),
        (lambda: saved(picture(8, 8))[:150], "damaged"),
        (lambda: saved(Image.new("RGB", (9, 9))), "one colour"),
        (noise, "no grid of cells"),
    ],
)
def test_a_refusal_names_its_cause(make, words):
    with pytest.raises(rlcore.InputError, match=words):
        rlcore.read(make())


def test_an_export_that_was_painted_over_is_read_as_it_looks(tmp_path):
    world = rlcore.load({"grid": ["#####", "#S..#", "#.#.#", "#..G#", "#####"], "slip": 0.1})
    rlcore.save(world, tmp_path / "maze.png")
    image, kept = Image.open(tmp_path / "maze.png").convert("RGBA"), PngImagePlugin.PngInfo()
    kept.add_itxt("gridlab-world", world.model_dump_json())
    assert rlcore.read(saved(image, pnginfo=kept)).world == world

    ImageDraw.Draw(image).rectangle((96, 48, 143, 95), "black")
    reading = rlcore.read(saved(image, pnginfo=kept))
    assert reading.world.grid[1] == "#S#.#"
    assert "painted over" in reading.notes[0].message
    assert rlcore.read(saved(image, pnginfo=kept), version="exported").world == world
