"""A study under partial sight says which figures are estimates, and what its optimum is."""

import csv

import rlcore
from rlcore.experiments import words
from rlcore.experiments.study import Study


def test_a_sweep_of_history_marks_only_the_rows_with_memory(tmp_path):
    made = rlcore.sweep("t_maze", "q_learning", {"history": [1, 4]}, seeds=2, steps=300)
    study = Study.from_bytes(made.plan, made.to_bytes())
    table = study.table()
    assert [(row.estimated, row.upper_bound) for row in table.rows] == [(False, True), (True, True)]
    assert [run.estimated for run in study.runs] == [False, False, True, True]
    texts = [
        words.estimate_text(row, each)[0]
        for row in table.rows
        for each in ("policy_value", "regret")
    ]
    assert ["≈" in text for text in texts] == [False, False, True, False]
    assert "estimated from rollouts" in table.notes[0]
    assert "upper bound" in table.notes[1]
    study.to_csv(path := tmp_path / "table.csv", "table")
    lines = csv.DictReader(path.read_text().splitlines())
    assert {(line["history"], line["estimated"]) for line in lines} == {
        ("1", "false"),
        ("4", "true"),
    }
    legend = study.plot(measure="policy_value").legends[0]
    assert legend.get_texts()[-1].get_text() == "The upper bound with full sight"
