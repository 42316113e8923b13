import numpy as np
import pytest
from numpy.testing import assert_array_equal

import rlcore

WORLD = {"grid": ["S.G", "..."], "gamma": 0.5}
CLEAN = """\
row,col,action,reward,next_row,next_col,terminated
0,0,right,-1.5,0,1,false
0,1,right,10,0,2,true
"""


def learn(data, **params):
    return rlcore.train(WORLD, "offline_q", seed=0, steps=10, alpha=1, data=data, **params)


def test_it_learns_what_the_data_says_and_not_what_the_world_would():
    result = learn(CLEAN)
    assert result.values[0].tolist() == [3.5, 10, 0]
    assert result.layers["coverage"].sum() == 2
    assert (result.episodes, np.nansum(result.visits)) == (0, 0)
    assert result.grade.optimal


def test_actions_that_the_data_lacks_mislead_it_unless_it_keeps_to_the_data():
    how = {"behavior_policy": "optimal", "gather_from": "start", "seed": 0}
    assert rlcore.train("cliff", "offline_q", **how).grade.optimal
    assert not rlcore.train("cliff", "offline_q", keep_to_data=False, **how).grade.optimal


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "My moves\n\n" + CLEAN.upper().replace("\n", "\n\n"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t").replace("right", "1").replace("true", "1.0"),
        CLEAN.replace(",", ", ").replace("_", " ").replace("terminated", "done"),
        'state,action,reward,next_state,terminated,note\n0,1,-1.5,1,0,"a, b"\n1,1,10,2,1,\n',
    ],
)
def test_files_as_people_save_them(text, tmp_path):
    (path := tmp_path / "moves.csv").write_bytes(text.encode())
    assert_array_equal(learn(path).q, learn(CLEAN).q)
    assert_array_equal(learn(text).q, learn(CLEAN).q)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2,3\n", "with a header such as"),
        (CLEAN.replace(",next_col", ""), "column next_col"),
        (CLEAN.splitlines()[0] + "\n", "no transitions"),
        (CLEAN + "0,3,up,0,0,0,0\n", "line 4: col must be a whole number from 0 to 2"),
        (CLEAN + "0,2,up,0,0,0,0\n", "line 4: in this world no agent is at row 0, column 2"),
        (CLEAN + "0,0,north,0,0,0,0\n", "line 4: the action 'north'"),
        (CLEAN + "0,0,-1,0,0,0,0\n", "line 4: action must be"),
        (CLEAN + "0,0,up,nan,0,0,0\n", "line 4: reward must be a number"),
        (CLEAN + "0,0,up,-1,5,0,0,0\n", "line 4: it has 8 entries"),
        (CLEAN.replace("terminated", "done") + "0,0,up,0,0,0,1\n", "time limit"),
        ("missing.csv", "cannot read missing.csv"),
    ],
)
def test_bad_data_is_named(text, message):
    with pytest.raises(rlcore.InputError, match=message):
        learn(text)
