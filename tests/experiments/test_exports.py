"""A study's plots, CSV files and display."""

import csv
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import rlcore
from rlcore.experiments.plots import fonts
from rlcore.experiments.results import SUMMARY, Results, failed_summary
from rlcore.experiments.study import Study

NASTY = '=$\\frac{$ <b>&"x",\x07'


@pytest.fixture(scope="module")
def pair():
    entries = ["sarsa", {"algorithm": "q_learning", "label": NASTY}]
    return rlcore.compare("cliff", entries, seeds=4, episodes=60)


@pytest.fixture(scope="module")
def swept():
    over = {"alpha": [1, 0.01, 0.1], "world.step_reward": [-1, -2]}
    return rlcore.sweep("cliff", "q_learning", over, seeds=3, episodes=60)


def texts(plot):
    """Of its SVG, which must be well-formed."""
    root = ElementTree.fromstring(plot.render("svg"))
    return [each.text for each in root.iter("{http://www.w3.org/2000/svg}text")]


def sheet(study, tmp_path, *which, **choices):
    study.to_csv(tmp_path / "study.csv", *which, **choices)
    with (tmp_path / "study.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_curves_are_the_studys_and_labels_stay_text(pair):
    plot = pair.plot(statistic="iqm")
    *curves, optimum = plot.axes[0].lines
    for arm, line in enumerate(curves):
        np.testing.assert_array_equal(line.get_ydata(), pair.curve(arm, statistic="iqm").value)
    assert (optimum.get_ydata()[0], optimum.is_dashed()) == (-13, True)
    assert curves[0].get_marker() != curves[1].get_marker()
    shown = texts(plot)
    assert {NASTY.replace("\x07", " "), "Episodes", "Return"} <= set(shown)
    assert "Interquartile mean of 4 runs of 60 episodes each (seeds 0 to 3)" in " ".join(shown)


def test_a_discounted_optimum_is_not_drawn_among_returns():
    study = rlcore.compare(rlcore.load("cliff", gamma=0.9), "sarsa", seeds=1, episodes=2)
    assert len(study.plot().axes[0].lines) == 1


def test_a_parameter_plot_has_its_scale_its_floor_and_each_worlds_optimum(swept):
    plot = swept.plot(measure="policy_value")
    axes, rows = plot.axes[0], swept.table().rows
    assert axes.get_xscale() == "log"
    assert [label.get_text() for label in axes.get_xticklabels()] == ["0.01", "0.1", "1"]
    assert axes.get_yticklabels()[-1].get_text() == "never ends"
    assert axes.get_yticks()[-1] < np.nanmin([row.policy_value.value for row in rows])
    optima = [rlcore.solve(world).start_value for world in swept.plan.worlds]
    assert {line.get_ydata()[0] for line in axes.lines if line.is_dashed()} == set(optima)
    drawn = [line.get_ydata() for line in swept.plot().axes[0].lines if line.get_marker() == "s"]
    np.testing.assert_array_equal(drawn[-1], [rows[arm].mean_return.value for arm in (3, 5, 1)])


def test_a_heatmap_has_the_first_setting_across(swept):
    regrets = np.reshape([row.regret.value for row in swept.table().rows], (3, 2))
    axes = swept.plot(kind="heatmap", measure="regret").axes[0]
    np.testing.assert_array_equal(axes.collections[0].get_array(), regrets.T)
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("Step size α", "Step reward")


@pytest.mark.parametrize("kind", ["curves", "lines", "heatmap"])
def test_a_caption_counts_failed_and_unfinished_runs(swept, kind):
    study = Study(swept.plan)
    study.add(0, Results(np.array([failed_summary()], SUMMARY), ("it blew up",)))
    caption = " ".join(texts(study.plot(kind=kind)))
    assert "1 of 18 runs failed" in caption
    assert "17 of 18 runs did not finish" in caption


def test_threads_draw_the_same_file(pair):
    with ThreadPoolExecutor(2) as threads:
        assert len(set(threads.map(lambda _: pair.plot().render("svg"), range(2)))) == 1


def test_files_and_refusals(pair, tmp_path):
    pair.plot(tmp_path / "plot.PNG")
    with Image.open(tmp_path / "plot.PNG") as picture:
        assert picture.width == 1400
    for path, choices, words in [
        (tmp_path / "plot.gif", {}, "must end in .svg"),
        (None, {"kind": "lines"}, "only a sweep"),
        (None, {"arms": [2]}, "from 0 to 1"),
        (None, {"metrik": "length"}, "nearest known one is 'metric'"),
    ]:
        with pytest.raises(rlcore.InputError, match=words):
            pair.plot(path, **choices)
    with pytest.raises(rlcore.InputError, match="cannot write"):
        pair.to_csv(tmp_path / "missing" / "runs.csv")


def test_csv_is_tidy_and_exact(swept, tmp_path):
    runs = sheet(swept, tmp_path)
    assert [float(line["regret"]) for line in runs] == [run.regret for run in swept.runs]
    assert (runs[4]["alpha"], runs[4]["world.step_reward"], runs[4]["seed"]) == ("1", "-2", "1")
    assert runs[6]["policy_value"] == ""  # it never ends
    table = [line for line in sheet(swept, tmp_path, "table") if line["measure"] == "regret"]
    assert [float(line["high"]) for line in table] == [r.regret.high for r in swept.table().rows]
    curve = sheet(swept, tmp_path, "curves", metric="length", arms=[5])
    assert [float(line["value"]) for line in curve] == swept.curve(5, "length").value.tolist()
    assert curve[0]["episode"] == "1"


def test_no_label_is_a_formula(pair, tmp_path):
    assert sheet(pair, tmp_path)[-1]["label"] == f"'{NASTY}"


def test_a_notebook_shows_a_picture_and_the_table(pair):
    page = pair._repr_html_()
    assert '<img src="data:image/png;base64,iVBOR' in page
    assert "&lt;b&gt;&amp;" in page
    assert page.count("<tr>") == 3


def test_matplotlib_is_imported_only_to_draw():
    code = (
        "import sys, gridlab.api.app, gridlab.cli.comparing; sys.exit('matplotlib' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_chinese_is_drawn_in_a_font_that_the_system_has(monkeypatch):
    monkeypatch.setattr(fonts, "FAMILIES", ("Not installed", "DejaVu Serif"))
    plot = rlcore.compare("cliff", "sarsa", seeds=2, steps=10).plot(title="悬崖" * 25)
    (title,) = fonts.wide_texts(plot)
    assert title.get_fontfamily() == ["sans-serif", "DejaVu Serif"]
    assert [len(line) for line in title.get_text().splitlines()] == [34, 16]
