"""Mazes come in by drop, pick and paste, and go out as files that come back."""

import csv
import io
import json
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

import rlcore
from tests.browser.train_page import AWKWARD_NAME, TrainPage

SVG = "{http://www.w3.org/2000/svg}"
MAP = b"type octile\nheight 2\nwidth 5\nmap\n.....\n.@@@.\n"
SCEN = b"version 1\n0\ta.map\t5\t2\t0\t0\t1\t0\t1\n0\ta.map\t5\t2\t0\t1\t4\t1\t6\n"


def imported_world(train: TrainPage) -> dict:
    train.press("Train on it")
    return json.loads(train.export("JSON")[1])


def test_an_assumption_about_pasted_text_can_be_flipped(train: TrainPage) -> None:
    train.open()
    train.paste("0 0 1 1\n1 0 0 1\n1 1 0 0")
    expect(train.dialog).to_contain_text("3 × 4")
    walls = train.dialog.get_by_role("radiogroup", name="wall").first
    walls.get_by_role("radio", checked=False).first.click()

    assert [row.count("#") for row in imported_world(train)["grid"]] == [2, 2, 2]


def test_a_map_is_dropped_with_its_scenarios(train: TrainPage) -> None:
    train.open()
    train.drop({"a.map.scen": SCEN, "a.map": MAP})
    expect(train.number_box("Scenario")).to_have_value("2")
    train.enter("Scenario", 1)
    assert imported_world(train)["grid"] == ["SG...", ".###."]


def test_refusals_show_in_place_and_a_huge_file_is_never_sent(train: TrainPage, tmp_path) -> None:
    train.expected_statuses = {422}
    huge = tmp_path / "huge.txt"
    with huge.open("wb") as file:
        file.truncate(200 * 2**20)
    train.open()
    train.press("Import")
    with train.page.expect_file_chooser() as chooser:
        train.press("Choose a file")
    chooser.value.set_files(huge)
    expect(train.dialog.get_by_role("alert")).to_contain_text("too large: 200 MB")
    assert not [url for url in train.requests if "/import" in url]

    train.dialog.get_by_role("textbox").fill('{"grid": ["S?G"]}')
    expect(train.dialog.get_by_role("alert")).to_contain_text("row 0, column 1")
    train.dialog.get_by_role("textbox").fill('{"grid": ["S.G"]}')
    train.press("Open in Design")
    train.expect_view("Design")


def test_every_file_of_a_world_imports_as_that_world(train: TrainPage) -> None:
    run = train.open_run(world={"preset": "vault", "name": AWKWARD_NAME}, steps=10)
    files = dict(train.export(kind) for kind in ["JSON", "ASCII", "PNG"])
    stem = "1-1-img-src-x-onerror-alert-1-ωμέγα-迷路"
    assert list(files) == [f"{stem}.json", f"{stem}.txt", f"{stem}.png"]
    Image.open(io.BytesIO(files[f"{stem}.png"])).verify()

    for name, content in files.items():
        train.drop({name: content})
        expect(train.dialog.get_by_role("heading", name=AWKWARD_NAME)).to_be_visible()
        assert rlcore.load(imported_world(train)) == rlcore.load(run["spec"]["world"])


def test_the_svg_is_vectors_and_its_text_stays_text(train: TrainPage) -> None:
    train.open_run(world={"grid": ["S....G"] * 2, "gamma": 1, "name": "<b>&\x01Ω"}, steps=1)
    train.choose_layer("Optimal")
    svg = ElementTree.fromstring(train.export("SVG")[1])

    assert {part.tag for part in svg} == {f"{SVG}title", f"{SVG}path", f"{SVG}text"}
    assert {"<b>& Ω", "6.00", "10.0", "+10"} <= {part.text for part in svg}


def test_the_svg_of_a_large_world_stays_small(train: TrainPage) -> None:
    train.open_run(world={"grid": ["S" + "." * 198 + "G"] * 200}, steps=1)
    content = train.export("SVG")[1]
    assert ElementTree.fromstring(content).find(f"{SVG}image") is not None
    assert len(content) < 2**20


def test_tables_and_curves_come_as_csv(train: TrainPage) -> None:
    train.open_run(world={"grid": ["S.G"]}, episodes=7)
    train.expect_status("Finished")
    rows = {
        kind: list(csv.DictReader(io.StringIO(train.export(kind)[1].decode("utf-8-sig"))))
        for kind in ["Exact answer", "Learned tables", "Curve", "Returns"]
    }
    assert [len(each) for each in rows.values()] == [3, 3, 7, 7]
    assert float(rows["Exact answer"][1]["values"]) == 10
