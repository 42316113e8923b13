"""`gridlab compare` and `gridlab sweep`."""

import json

import pytest

import rlcore
from gridlab.encoding import to_json
from rlcore.experiments.running import run_study

PAIR = "compare cliff sarsa q_learning --seeds 8 --episodes 100"


def arms(gridlab, line, *more):
    return json.loads(gridlab(f"{line} --seeds 1 --steps 5 --json", *more).out)["plan"]["arms"]


def test_json_is_the_librarys(gridlab):
    study = rlcore.compare("cliff", ["sarsa", "q_learning"], seeds=8, episodes=100)
    outcome = gridlab(f"{PAIR} --statistic iqm --json")
    assert (outcome.code, outcome.err) == (0, "")
    assert json.loads(outcome.out) == json.loads(to_json(study.to_dict("iqm")))


def test_the_table_has_intervals_and_verdicts_in_80_columns(gridlab, tmp_path):
    long = "q_learning:label=" + "[b]long_" * 12
    files = "--plot", tmp_path / "p.svg", "--csv", tmp_path / "t.csv", "--sheet", "table"
    outcome = gridlab(f"{PAIR} {long} --set epsilon=0.1", *files)
    assert max(map(len, outcome.out.splitlines()[:-1])) <= 80
    for words in ("the best possible is −13", "0% to 32%", "within noise", "[b]long_"):
        assert words in outcome.out
    assert "…" not in outcome.out
    assert "<svg" in (tmp_path / "p.svg").read_text(encoding="utf-8")
    assert len((tmp_path / "t.csv").read_text(encoding="utf-8").splitlines()) == 1 + 3 * 6


def test_settings_go_to_those_that_have_them_and_an_entrys_own_win(gridlab):
    entries = "sarsa dyna_q dyna_q:planning_steps=2,alpha=0.2 sarsa:world.slip=0.5"
    found = arms(gridlab, f"compare maze {entries} --set planning_steps=7 --set alpha=0.9")
    assert [arm["params"].get("planning_steps") for arm in found] == [None, 7, 2, None]
    assert [arm["params"]["alpha"] for arm in found] == [0.9, 0.9, 0.2, 0.9]
    assert [arm["world"] for arm in found] == [0, 0, 0, 1]
    assert found[3]["label"] == "SARSA, slip 0.5"


def test_swept_values_may_have_commas_of_their_own(gridlab):
    schedule = {"kind": "linear", "start": 1, "end": 0, "over": 9}
    over = "--over", f"epsilon=0.1,{json.dumps(schedule)}", "--over", "world.slip_to=sides,others"
    assert [tuple(arm["at"].values()) for arm in arms(gridlab, "sweep maze sarsa", *over)] == [
        (epsilon, slip) for epsilon in (0.1, schedule) for slip in ("sides", "others")
    ]


def test_a_sweep_lists_one_measure(gridlab):
    out = gridlab("sweep cliff sarsa --over alpha=0.1,0.5 --episodes 20 --measure regret").out
    assert out.count("\n  SARSA (α = 0.1) ") == 1
    assert "Regret (mean)" in out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"{PAIR} --set planning_steps=5", "none of these algorithms has 'planning_steps'"),
        (f"{PAIR} --set slip=0.1", "world.slip"),
        (f"{PAIR} dyna_q:5", "dyna_q:NAME=VALUE"),
        (f"{PAIR} dyna_q:alpha=7", "dyna_q:alpha=7: alpha: give a number"),
        (f"{PAIR} --seeds 0", "--seeds: must be at least 1"),
        (f"{PAIR} --statistic mode", "--statistic"),
        (f"{PAIR} --kind heatmap", "only a sweep"),
        (f"{PAIR} --plot out.gif", "must end in .svg"),
        (f"{PAIR} --plot missing/out.svg", "cannot write"),
        (f"{PAIR} --plot out.svg --csv .", "cannot write"),
        ("sweep cliff sarsa", "--over alpha="),
        ("sweep cliff sarsa --over alpha", "NAME=VALUES"),
        ("sweep cliff sarsa --over alpha=0.1,x", "--over alpha: "),
        ("sweep cliff sarsa --over alpha=0.1,1 --set alpha=1", "both set and swept"),
    ],
)
def test_bad_input_is_refused_before_the_work(gridlab, monkeypatch, tmp_path, line, words):
    monkeypatch.setattr("gridlab.cli.comparing.run_study", None)
    monkeypatch.chdir(tmp_path)
    outcome = gridlab(line)
    assert (outcome.code, outcome.out) == (2, "")
    assert words in outcome.err
    assert not list(tmp_path.iterdir())


def test_ctrl_c_reports_what_was_done(gridlab, monkeypatch, tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr(
        "gridlab.cli.comparing.run_study",
        lambda study, **_: run_study(study, on_progress=interrupt),
    )
    outcome = gridlab(PAIR, "--csv", tmp_path / "runs.csv")
    unfinished = (tmp_path / "runs.csv").read_text(encoding="utf-8").count("unfinished")
    assert outcome.code == 130
    assert 8 <= unfinished < 16
    assert f"{unfinished} of 16 runs did not finish" in outcome.out
