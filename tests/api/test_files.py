import pytest

from tests.api.client import read

MATRIX = b"S,1,0\r\n0,1,G\r\n"


def test_an_assumption_comes_back_and_can_be_flipped(api):
    first = read(api.post("/worlds/import?name=My maze.csv", content=MATRIX))
    assert (first["format"], first["world"]["name"]) == ("matrix", "My maze")
    assert (first["world"]["grid"], first["tiles"]["#"]["kind"]) == (["S#.", ".#G"], "wall")
    choice = first["notes"][0]["choice"]
    flip = {choice["id"]: choice["options"][1]["value"]}
    again = read(api.post("/worlds/import", params=flip, content=MATRIX))
    assert again["world"]["grid"] == ["S.#", "#.G"]


def test_a_map_with_a_scenario(api):
    scenario = {"scenario": "0\ta.map\t3\t1\t2\t0\t0\t0\t2"}
    answer = api.post("/worlds/import", params=scenario, content="height 1\nwidth 3\nmap\n...")
    assert read(answer)["world"]["grid"] == ["G.S"]


@pytest.mark.parametrize("format", ["json", "ascii", "png"])
def test_export_then_import(api, format):
    world = {"grid": ["S.", "~G"], "name": '=<b>"迷宫"', "legend": {"~": {"slip": 0.5}}}
    file = api.post(f"/worlds/export?format={format}", json={"world": world})
    back = read(api.post("/worlds/import?name=other", content=file.content))
    assert back["world"].items() >= world.items()
    assert (back["format"], back["notes"]) == (f"gridlab_{format}", [])


@pytest.mark.parametrize(
    ("query", "content", "place", "words"),
    [
        ("", b"\xff\xfe#\0", [], "UTF-8"),
        ("?wal=0", MATRIX, [], "'wall'"),
        ("", b'{"grid": ["S~"], "legend": {"~": {"slip": 2}}}', ["legend", "~", "slip"], "1"),
    ],
)
def test_a_refusal(api, query, content, place, words):
    [fault] = read(api.post("/worlds/import" + query, content=content), 422)["detail"]
    assert fault["loc"] == ["body", *place]
    assert words in fault["msg"]


def test_a_form_is_told_to_send_the_raw_bytes(api):
    [fault] = read(api.post("/worlds/import", files={"file": ("z.csv", MATRIX)}), 422)["detail"]
    assert "raw bytes" in fault["msg"]
