import pytest

import rlcore


@pytest.fixture
def matrix(tmp_path):
    (path := tmp_path / "maze.csv").write_text("S,1,1\n0,0,G\n")
    return path


def test_notes_go_to_standard_error(gridlab, matrix, tmp_path):
    outcome = gridlab("convert", matrix, tmp_path / "maze.json")
    assert outcome.out == ""
    assert "1 is a wall" in outcome.err
    assert "--set file.wall=0" in outcome.err


def test_convert_with_a_choice_and_a_change(gridlab, matrix, tmp_path):
    target = tmp_path / "maze.png"
    assert gridlab("convert --set file.wall=0 --set world.slip=0.1", matrix, target).code == 0
    assert rlcore.load(target) == rlcore.World(grid=["S..", "##G"], gamma=1, slip=0.1)


@pytest.mark.parametrize("options", ["", "--json"])
def test_what_generate_prints_is_the_world(gridlab, options):
    outcome = gridlab(f"generate prim --size 7x11 --seed 3 --loops 0.2 {options}")
    world = rlcore.generate("prim", 7, 11, seed=3, loops=0.2)
    assert rlcore.read(outcome.out.encode()).world == world


def test_generate_reports_the_seed_that_it_drew(gridlab, tmp_path):
    outcome = gridlab("generate lake --size 9 -o", tmp_path / "lake.txt")
    seed = int(outcome.out.split("seed ")[1].split(",")[0])
    assert rlcore.load(tmp_path / "lake.txt") == rlcore.generate("lake", size=9, seed=seed)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("generate prim --size big", "ROWSxCOLS"),
        ("generate prim --size 2000", "1024"),
        ("generate prin", "'prim'"),
        ("generate prim --density 0.2", "takes loops"),
        ("convert cliff cliff.doc", ".json or .txt or .png"),
        ("convert cliff no/such/folder.json", "cannot write"),
        ("convert cliff a.json --set slip=0.1", "world.NAME"),
        ("convert cliff a.json --set file.wall=0", "is a preset"),
    ],
)
def test_bad_input(gridlab, line, words):
    outcome = gridlab(line)
    assert (outcome.code, outcome.out) == (2, "")
    assert words in outcome.err
