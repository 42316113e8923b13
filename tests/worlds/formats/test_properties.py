"""What holds for every world, and for all bytes."""

import io
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import rlcore
from rlcore.worlds.formats.writing import WRITERS
from tests.strategies import worlds
from tests.worlds.formats import test_pictures, test_text, test_thin_walls

SYMBOLS = st.characters(codec="utf-8") | st.sampled_from(' \n\r\t{"[+-|gBM\ufeff\0')
SAMPLES = [
    *(text.encode() for text in (test_text.SAME_MAZE | test_thin_walls.SAME_MAZE).values()),
    *(text.encode() for text in (test_thin_walls.PYAMAZE, test_thin_walls.MMS)),
    *(way(test_pictures.picture(2, 4)) for way in test_pictures.WAYS.values()),
    *(writer.write(test_thin_walls.WORLD) for writer in WRITERS.values()),
    WRITERS["ascii"].write(rlcore.load(test_thin_walls.WORLD, slip=0.5)),
]


def grids(symbols):
    return st.integers(1, 6).flatmap(
        lambda cols: st.lists(
            st.text(symbols, min_size=cols, max_size=cols), min_size=1, max_size=6
        )
    )


@st.composite
def odd_worlds(draw):
    """Any symbols at all, and any text."""
    symbols = draw(st.lists(SYMBOLS, min_size=1, max_size=4))
    return {
        "name": draw(st.text(SYMBOLS, max_size=8)),
        "description": draw(st.sampled_from(["", "\ngridlab: {}\n"])),
        "grid": draw(grids(st.sampled_from(symbols))),
        "legend": {symbol: {} for symbol in symbols},
        "fences": draw(st.lists(st.sampled_from([[0, 0, "right"], [0, 0, "down"]]), max_size=2)),
    }


PLAIN_WORLDS = st.fixed_dictionaries({"grid": grids("..#SGHC"), "gamma": st.just(1)})


@given(worlds() | odd_worlds() | PLAIN_WORLDS)
@settings(max_examples=200)
def test_export_then_import_changes_nothing(fields):
    world = rlcore.load(fields)
    for writer in WRITERS.values():
        assert rlcore.read(writer.write(world), "any" + writer.suffix).world == world


@pytest.mark.parametrize("suffix", [".json", ".txt", ".PNG"])
def test_every_preset_is_saved_whole(tmp_path, suffix):
    for name in rlcore.PRESETS:
        rlcore.save(name, tmp_path / f"world{suffix}")
        assert rlcore.load(tmp_path / f"world{suffix}") == rlcore.load(name)


def test_a_plain_maze_stays_a_plain_drawing():
    for text in (test_text.PLAIN, test_thin_walls.DRAWING):
        written = WRITERS["ascii"].write(rlcore.read(text.encode()).world).decode()
        assert written.replace(".", " ") == text.replace(".", " ")


def test_a_picture_that_has_lost_its_world_still_shows_the_maze():
    for world in (test_pictures.expected(thin=True), test_pictures.expected(thin=False)):
        pixels = Image.open(io.BytesIO(WRITERS["png"].write(world)))
        reading = rlcore.read(test_pictures.saved(pixels))
        assert (reading.format, reading.world) == ("picture", world)


def test_an_unknown_suffix_writes_nothing(tmp_path):
    with pytest.raises(rlcore.InputError, match=r"\.json or \.txt or \.png"):
        rlcore.save("cliff", tmp_path / "cliff.doc")
    assert not list(tmp_path.iterdir())


@st.composite
def damaged_samples(draw):
    content = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        at, gone = draw(st.integers(0, len(content))), draw(st.sampled_from([0, 1, 1, 5, 10**6]))
        new = draw(st.binary(max_size=1) | st.text('\n ,"[]+-|_#S019', max_size=3).map(str.encode))
        content = content[:at] + new + content[at + gone :]
    return content


@given(st.binary() | st.text('\n\n ,;"[]+-|_#.SGF012').map(str.encode) | damaged_samples())
@settings(max_examples=1000)
def test_any_bytes_give_a_world_or_an_input_error(content):
    try:
        outcome = rlcore.read(content).world.rows
    except rlcore.InputError as error:
        outcome = error.message
    assert outcome


def test_reading_does_not_wait_for_numba():
    script = "import rlcore, sys; rlcore.read(b'#..#'); sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
