"""Tables as students keep them, in memory and in files."""

import io
import itertools
import json
from collections import defaultdict

import gymnasium
import numpy as np
import orjson
import pytest
import torch

import rlcore
from gridlab.spreadsheets import tables_csv

NAMES = ["left", "down", "right", "up"]


def gymnasium_q():
    """Value iteration on Gymnasium's own FrozenLake, in its order."""
    table, q = gymnasium.make("FrozenLake-v1").unwrapped.P, np.zeros((16, 4))
    for _ in range(700):
        v = q.max(axis=1)
        for s, a in np.ndindex(16, 4):
            q[s, a] = sum(p * (r + 0.99 * v[n] * (not end)) for p, n, r, end in table[s][a])
    return q


Q = gymnasium_q()
PI, V = Q.argmax(axis=1), Q.max(axis=1)
SEEN = [int(state) for state in np.flatnonzero(V)][::-1]
ARROWS = ["←↑↑↑", "←H←H", "↑↓←H", "H→↓G"]
BEST = pytest.approx(0.542, abs=5e-4)

TABLES = {
    "flat": {"q": Q},
    "ravelled": {"q": Q.ravel()},
    "ravelled chances": {"policy": np.eye(4)[PI].ravel()},
    "on the grid": {"q": Q.reshape(4, 4, 4).tolist()},
    "a tensor": {"q": torch.tensor(Q, requires_grad=True)},
    "a list of tensors": {"q": list(torch.tensor(Q, requires_grad=True))},
    "ruled out": {"q": np.where(V[:, None] > Q + 0.01, -np.inf, Q)},
    "rows by state": {"q": defaultdict(lambda: np.zeros(4), {np.int64(s): Q[s] for s in SEEN})},
    "rows by cell": {"q": {divmod(s, 4): list(Q[s]) for s in SEEN}},
    "pairs": {"q": {(s, a): Q[s, a] for s in SEEN for a in range(4)}},
    "cells and names": {"q": {(divmod(s, 4), NAMES[a]): Q[s, a] for s in SEEN for a in range(4)}},
    "nested": {"q": {s: dict(enumerate(Q[s])) for s in SEEN}},
    "actions": {"policy": PI},
    "actions on the grid": {"policy": PI.reshape(4, 4).astype(float)},
    "names": {"policy": [NAMES[a].upper() for a in PI]},
    "arrows": {"policy": ARROWS},
    "actions by cell": {"policy": {divmod(s, 4): "LDRU"[PI[s]] for s in SEEN}},
    "chances": {"policy": np.eye(4)[PI]},
    "chances by pair": {"policy": {(s, PI[s]): 1 for s in SEEN}},
    "a function": {"policy": lambda observation: np.array(PI[observation])},
    "values": {"values": dict(enumerate(V))},
}


@pytest.mark.parametrize("form", TABLES)
def test_gymnasiums_best_table_is_worth_the_best(form):
    grade = rlcore.grade("frozen_lake", **TABLES[form], moves="FrozenLake-v1")
    assert (grade.policy_value, grade.optimal, grade.wrong_cells) == (BEST, True, [])


def test_grading_changes_nothing_it_is_given():
    rows, q = defaultdict(lambda: [0.0] * 4), np.ones((16, 4))
    rlcore.grade("frozen_lake", q=rows)
    rlcore.grade("frozen_lake", q=q)
    assert not rows
    assert q.all()


@pytest.mark.parametrize("form", ["flat", "pairs", "actions", "a function"])
def test_a_table_in_gymnasiums_order_is_told_so(form):
    grade = rlcore.grade("frozen_lake", **TABLES[form])
    assert grade.policy_value < 0.1
    assert grade.better_moves == NAMES
    assert "0.542" in grade.notes[0]
    assert 'moves="frozen_lake"' in grade.notes[0]


def test_an_order_given_by_mistake_is_told_so():
    grade = rlcore.grade("cliff", q=rlcore.solve("cliff").q, moves="LDRU")
    assert grade.better_moves == ["up", "right", "down", "left"]


@pytest.mark.parametrize("world", ["frozen_lake", "cliff"])
def test_any_order_of_an_optimal_table_is_found(world):
    q, moves = rlcore.solve(world).state_q, rlcore.load(world).moves
    for columns in list(itertools.permutations(range(4)))[1:]:
        grade = rlcore.grade(world, q=q[:, columns])
        assert grade.optimal or grade.better_moves == [moves[column] for column in columns]


def test_the_note_says_what_to_write():
    q = rlcore.solve("cliff").state_q[:, [0, 2, 3, 1]]
    assert 'moves=["up", "down", "left", "right"]' in rlcore.grade("cliff", q=q).notes[0]
    assert rlcore.grade("cliff", q=q, moves="LDRU").better_moves == ["up", "down", "left", "right"]


@pytest.mark.parametrize(("table", "kind"), [(Q, "(Q)"), (PI, "a policy"), (V, "state values")])
def test_a_table_needs_no_keyword(table, kind):
    grade = rlcore.grade("frozen_lake", table, moves="frozen_lake")
    assert grade.policy_value == BEST
    assert kind in grade.notes[0]
    with pytest.raises(rlcore.InputError, match="name each"):
        rlcore.grade("frozen_lake", table, values=V)


def test_other_keywords_change_the_world():
    assert rlcore.grade("cliff", "up", gamma=0.9).policy_value == pytest.approx(-10)
    with pytest.raises(rlcore.InputError, match="gamma"):
        rlcore.grade("cliff", "up", gama=0.9)


@pytest.mark.parametrize("world", ["frozen_lake", "cliff", "courtyard"])
def test_noise_gets_no_hint(world):
    tables = np.random.default_rng(0).random((30, rlcore.load(world).n_states, 4))
    assert not any(rlcore.grade(world, q=q).better_moves for q in tables)


def test_wrong_cells_are_rows_and_columns():
    grade = rlcore.grade({"grid": ["S..", "##G"]}, policy=["→←↓", "##G"])
    assert (grade.wrong_cells, grade.wrong_arrows, grade.arrows) == ([[0, 1]], 1, 3)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"q": np.zeros((4, 48))}, "actions come first"),
        ({"q": np.zeros((12, 4, 4))}, "rows and columns are swapped"),
        ({"q": np.zeros((16, 4))}, "16 states, but this world has 48"),
        ({"q": np.zeros((48, 5))}, "5 actions, but this world has 4"),
        ({"q": np.zeros((4, 12))}, "one entry a cell"),
        ({"values": np.zeros((48, 4))}, "like q"),
        ({"q": [[0, 1], [2]]}, "rows differ"),
        ({"q": {(11, 0): [0] * 4}}, r"not \(x, y\)"),
        ({"policy": [0] * 37}, "37 actions, but this world has 48 states"),
        ({"policy": [0] * 5 + [4] * 43}, "row 0, column 5, 4 is not an action"),
        ({"policy": ["R" * 12] * 3 + ["S" + "C" * 10 + "G"]}, "S of the start hides"),
        ({"policy": "up", "moves": ["up", "down"]}, "each of this world's moves once"),
        ({"policy": "up", "moves": "frozn"}, "nearest known one is 'frozen_lake'"),
    ],
)
def test_a_misfit_is_explained(given, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.grade("cliff", **given)


def saved(save, table, **options):
    save(stream := io.BytesIO(), table, **options)
    return stream.getvalue()


def sheet(*rows, separator=",", end="\n"):
    return "".join(separator.join(map(str, row)) + end for row in rows).encode()


FILES = {
    "savetxt": saved(np.savetxt, Q),
    "savetxt with a header": saved(np.savetxt, Q[:, ::-1], header="up,right,down,left"),
    "savetxt of actions": saved(np.savetxt, PI),
    "savetxt of values": saved(np.savetxt, V.reshape(4, 4), header="my values"),
    "savetxt, ravelled": saved(np.savetxt, Q.ravel()),
    "one line": sheet(Q.ravel()),
    "tuples": sheet(*([f'"{divmod(s, 4)}"', *Q[s]] for s in range(16))),
    "bare tuples": sheet(*([divmod(s, 4), *Q[s]] for s in SEEN)),
    "tuples of pairs": sheet(*([(np.int64(s), a), Q[s, a]] for s in SEEN for a in range(4))),
    "str": str(Q).encode(),
    "str of names": str(np.array(NAMES)[PI]).encode(),
    "repr": repr(Q.reshape(4, 4, 4).astype(np.float32)).encode(),
    "repr under a title": f"My table\nQ = {Q!r}".encode(),
    "repr of a tensor": repr(torch.tensor(Q, requires_grad=True)).encode(),
    "npy": saved(np.save, Q),
    "a data frame": sheet(["", 0, 1, 2, 3], *([s, *Q[s]] for s in range(16))),
    "one without an index": sheet([0, 1, 2, 3], *Q),
    "one of visited states": sheet(["", 0, 1, 2, 3], *([s, *Q[s]] for s in SEEN)),
    "one of actions": sheet(["", 0, 1, 2, 3], *([r, *PI.reshape(4, 4)[r]] for r in range(4))),
    "a series": sheet(["", 0], *enumerate(PI)),
    "excel": b"\xef\xbb\xbf"
    + sheet(
        ["My table"], [], ["State", "Up", "Right", "Down", "Left"],
        *([s, *Q[s, ::-1]] for s in SEEN), [""] * 5, separator=";", end="\r\n",
    ).replace(b".", b","),
    "numbered columns": sheet(["obs", "q0", "q1", "q2", "q3"], *([s, *Q[s]] for s in SEEN)),
    "a line a pair": sheet(
        ["state", "action", "value"], *([s, a, Q[s, a]] for s in SEEN for a in range(4))
    ),
    "a chance a state": sheet(["state", "action", "prob"], *([s, PI[s], 1] for s in SEEN)),
    "cells": sheet(["row", "col", "action"], *([*divmod(s, 4), NAMES[PI[s]]] for s in SEEN)),
    "printed rows": sheet(*([s, Q[s]] for s in SEEN)),
    "arrows": sheet(*ARROWS, separator=""),
    "spaced arrows": sheet(*ARROWS, separator=" "),
    "words": sheet(*np.array(NAMES)[PI].reshape(4, 4)),
    "letters": sheet(*np.array(list("<v>^"))[PI].reshape(4, 4)),
    "json": json.dumps(Q.tolist()).encode(),
    "json by cell": json.dumps({str(divmod(s, 4)): list(Q[s]) for s in SEEN}).encode(),
    "json by pair": json.dumps({str((s, a)): Q[s, a] for s in SEEN for a in range(4)}).encode(),
    "json by column": json.dumps({NAMES[a]: dict(enumerate(Q[:, a])) for a in range(4)}).encode(),
    "json records": json.dumps([dict(zip(NAMES, row, strict=True)) for row in Q]).encode(),
}  # fmt: skip


@pytest.mark.parametrize("form", FILES)
def test_files_as_people_save_them(form):
    grade = rlcore.grade("frozen_lake", file=FILES[form], moves="frozen_lake")
    assert (grade.policy_value, grade.wrong_cells) == (BEST, [])


def test_a_file_may_state_its_order(tmp_path):
    (tmp_path / "q.json").write_text(json.dumps({"Q": Q.tolist(), "moves": NAMES}))
    assert rlcore.grade("frozen_lake", file=tmp_path / "q.json").policy_value == BEST
    assert rlcore.grade("frozen_lake", file=FILES["excel"]).policy_value == BEST
    assert rlcore.grade("frozen_lake", file=FILES["savetxt"]).better_moves == NAMES


def test_a_bare_table_says_how_it_was_read_and_can_be_told_otherwise():
    line = {"grid": ["S..G"], "step_reward": 0}
    assert "a policy" in rlcore.grade(line, file=b"1,2,3,0").notes[0]
    assert rlcore.grade(line, file=b"1,2,3,0", kind="values").optimal


@pytest.mark.parametrize("world", ["courtyard", "vault", "cliff"])
def test_our_own_exports_get_the_runs_grade(world):
    result = rlcore.train(world, "q_learning", seed=0, steps=3000)
    tables = result.tables()
    as_json = orjson.dumps(
        tables | {"by_keys": result.by_keys}, default=lambda array: array.tolist()
    )
    del tables["layers"]
    for file in (as_json, tables_csv(result.mdp, tables)):
        grade = rlcore.grade(world, file=file).grade
        assert vars(grade) == pytest.approx(vars(result.grade), nan_ok=True)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (b"", "empty"),
        (b"Dear diary", "found no table"),
        (b"1," * 200_000, "far too large"),
        (repr(np.zeros((400, 4))).encode(), "in place of some entries"),
        (sheet([0, 1, 2, 3] * 16), "64 actions, but this world has 16"),
        (b"[[1, 2]", "not JSON"),
        (b"[" * 100_000, "nested too deeply|not JSON"),
        (b'{"grid": ["SG"]}', "a world"),
        (b"\x80\x04", "pickles"),
        (saved(np.save, np.array([{}])), "other than numbers"),
        (saved(np.savetxt, Q.T), "actions come first"),
        (sheet(NAMES, *Q[:11]), "11 lines, but this world has 16"),
        (sheet(["state", "v"], [1, 0.5], [1, 0.7]), "two lines for 1"),
        (sheet(["x", "y", "v"], [1, 0, 0.5]), "columns row, col"),
        (sheet(*Q[:2], [1, "oops", 2, 3], *Q[3:]), "row 0, column 2 needs .* oops"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_explained(file, message):
    with pytest.raises(rlcore.InputError, match=f"file: .*({message})"):
        rlcore.grade("frozen_lake", file=file)
