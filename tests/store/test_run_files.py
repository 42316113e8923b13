"""Downloading a run, and opening it elsewhere. A file that is wrong in any way is refused."""

import io
import json
import random
import zipfile

import numpy as np
import pytest

from tests.api.client import Api, eventful, field, fresh, read
from tests.store.reading import answers, row_counts


def download(api, run):
    return api.get(f"/runs/{run}/download").raise_for_status().content


def upload(api, content):
    return api.post("/runs/import", content=content)


def altered(content, header=None, parts=None, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(io.BytesIO(content)) as file:
        members = {name: file.read(name) for name in file.namelist()}
    fields = json.loads(members["run.json"])
    for name, value in (header or {}).items():
        fields[name] = fields[name] | value if isinstance(value, dict) else value
    members |= {"run.json": json.dumps(fields)} | (parts or {})
    with zipfile.ZipFile(changed := io.BytesIO(), "w", compression) as file:
        for name, member in members.items():
            if member is not None:
                file.writestr(name, member)
    return changed.getvalue()


def test_a_run_opens_on_another_server(api, server_url):
    with Api(server_url) as source:
        run = eventful(source)
        copy = read(upload(api, download(source, run)), 201)
        assert (copy["status"], copy["grade"]) == ("finished", source.fetch(run)["grade"])
        assert answers(api, copy["id"]) == answers(source, run)
        source.delete(f"/runs/{run}")
    api.command(copy["id"], "seek", step=55)
    assert api.fetch(copy["id"], "/snapshot") == fresh(copy["spec"], 55)


def test_a_run_under_way_is_downloaded_whole_and_can_be_continued(api):
    run = api.start(paused=True, steps=100, name="Half")
    api.command(run, "step", steps=50)
    api.command(run, "seek", step=5)
    copy = read(upload(api, download(api, run)), 201)
    assert (copy["status"], copy["name"], copy["grade"]["step"]) == ("stopped", "Half", 50)
    assert api.fetch(run)["grade"]["step"] == 5
    api.command(copy["id"], "continue")
    assert api.wait(copy["id"])["steps"] == 100


FAULTS = {
    "lacks a part": {"parts": {"values": None}},
    "has 8 bytes": {"parts": {"values": bytes(8)}},
    "unpacks to more than 1 MB": {"parts": {"run.json": " " * 2**21}},
    "has 9,000,000 bytes": {"parts": {"returns": bytes(9 * 10**6)}},
    "unknown way": {"compression": zipfile.ZIP_BZIP2},
    "newer Gridlab": {"header": {"format": 99}},
    "'q' of shape": {"header": {"arrays": {"q": [10**9, 4]}}},
    "no 'layers/=cmd'": {"header": {"arrays": {"layers/=cmd": [48]}}},
    "steps: must be at least 0": {"header": {"steps": -1}},
    "more steps than": {"header": {"steps": 51}},
    "outside its world": {"header": {"state": 48}},
    "do not add up to 1": {"parts": {"policy": np.full(192, np.nan).tobytes()}},
    "behavior's chances": {"parts": {"behavior": np.full(192, -1.0).tobytes()}},
    "a curve that": {
        "header": {"arrays": {"updates/step": [1], "updates/loss": [1]}},
        "parts": {"updates/step": bytes(8), "updates/loss": bytes(8)},
    },
    "lacks a part (atoms)": {
        "header": {"arrays": {"chances": [48, 4, 1]}},
        "parts": {"chances": bytes(768)},
    },
    "unknown algorithm": {"header": {"spec": {"algorithm": "magic"}}},
    "params.alpha": {"header": {"spec": {"params": {"alpha": 9}}}},
    "GRIDLAB_MEMORY_MB": {"header": {"spec": {"world": field(300)}}},
}


def test_a_faulty_file_is_refused_with_the_reason(restart, tmp_path):
    api = restart(body_mb=1, memory_mb=20)
    content = download(api, api.finish(steps=50))
    for words, fault in FAULTS.items():
        assert words in read(upload(api, altered(content, **fault)), 422)["detail"][0]["msg"]
    for wrong in (b"", b"S.G", content[:-30]):
        assert "not a Gridlab run" in read(upload(api, wrong), 422)["detail"][0]["msg"]
    assert row_counts(tmp_path) == [0, 1, 1, 1]


def test_a_planners_file_must_hold_what_its_working_reads(api):
    content = download(api, api.finish(algorithm="exact_policy_gradient", steps=2))
    by_cell = {"arrays": {"layers/advantage": [48]}}, {"layers/advantage": bytes(384)}
    for fault in (by_cell, [{"metrics": {"gradient_norm": "steep"}}]):
        refusal = read(upload(api, altered(content, *fault)), 422)
        assert "explains its next step" in refusal["detail"][0]["msg"]


@pytest.mark.parametrize("algorithm", ["sarsa", "policy_iteration"])
def test_no_damage_gets_past_a_refusal(api, algorithm):
    content, chance = download(api, api.finish(algorithm=algorithm, steps=9)), random.Random(0)
    header = json.loads(zipfile.ZipFile(io.BytesIO(content)).read("run.json"))
    files = [
        altered(content, {name: value}) for name in header for value in (None, "x", [[]], 1e30)
    ]
    for _ in range(60):
        files.append(flipped := bytearray(content))
        flipped[-chance.randrange(1, 900)] = chance.randrange(256)
    for file in files:
        if (response := upload(api, bytes(file))).status_code != 422:
            assert api.fetch(read(response, 201)["id"], "/snapshot")["steps"] == 9
