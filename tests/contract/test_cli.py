"""The command line gives the library's results and refusals."""

import csv
import json

import pytest

from tests.api.client import strict_json
from tests.contract.pairing import COVERING, REFUSED, STEPS, plain, studies
from tests.contract.worlds import COMBINED


@pytest.fixture
def file_of(tmp_path):
    def write(pairing):
        (path := tmp_path / "world.json").write_text(json.dumps(pairing.world))
        return path

    return write


def settings(pairing):
    return [f"{name}={json.dumps(value)}" for name, value in pairing.entry["params"].items()]


@pytest.mark.parametrize("pairing", COVERING, ids=str)
def test_train(gridlab, file_of, pairing):
    options = [f"--set={setting}" for setting in settings(pairing)]
    line = f"train --seed 0 --steps {STEPS}", file_of(pairing), pairing.algorithm, *options
    drawn, printed, result = gridlab(*line), gridlab(*line, "--json"), pairing.train()
    assert (drawn.code, drawn.err, printed.code, printed.err) == (0, "", 0, "")
    assert strict_json(printed.out) == plain(result.to_dict())
    assert result.algorithm.name in drawn.out
    assert not {"nan", "inf", "-inf", "nan%", "None"} & set(drawn.out.split())


@pytest.mark.parametrize("feature", COMBINED)
def test_compare(gridlab, file_of, tmp_path, feature):
    for pairings in studies([each for each in COVERING if each.feature == feature]):
        entries = [f"{each.algorithm}:{','.join(settings(each))}".rstrip(":") for each in pairings]
        line = f"compare --seeds 1 --steps {STEPS} --json --csv", tmp_path / "runs.csv"
        summaries = strict_json(gridlab(*line, file_of(pairings[0]), *entries).out)["runs"]
        rows = csv.DictReader((tmp_path / "runs.csv").read_text().splitlines())
        for pairing, summary, row in zip(pairings, summaries, rows, strict=True):
            pairing.assert_is_seed(summary)
            assert int(row["episodes"]) == summary["episodes"]


@pytest.mark.parametrize("command", ["train", "compare"])
@pytest.mark.parametrize("pairing", REFUSED, ids=str)
def test_a_refusal(gridlab, file_of, pairing, command):
    outcome = gridlab(command, file_of(pairing), pairing.algorithm)
    assert (outcome.code, outcome.out) == (2, "")
    assert pairing.refusal.message in " ".join(outcome.err.split())
