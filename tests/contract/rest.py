"""A pairing through every operation of the REST API: before a restart, and after it."""

import csv
from dataclasses import dataclass

from gridlab.api import answers
from gridlab.api.run_info import CommandAnswer, RunInfo
from gridlab.live.grader import graded
from rlcore.runs.snapshot import Snapshot
from tests.api.client import read
from tests.api.test_answers import checked
from tests.contract.pairing import PAST, STEPS, plain
from tests.store import reading


@dataclass(frozen=True)
class Left:
    """What `drive` leaves on the server, and what that answered."""

    run: str  # finished
    forks: tuple[str, str]  # one that has finished and one that has not, both sought back
    answers: tuple
    infos: list
    past: dict  # the snapshot at step PAST
    file: bytes


def served(result):
    return plain(Snapshot.to_dict(result) | {"grade": graded(result)})


def assert_refused(api, pairing):
    study = {"world": pairing.world, "entries": [pairing.entry]}
    for path, body in (("/runs", pairing.request), ("/experiments", study)):
        (fault,) = read(api.post(path, json=body), 422)["detail"]
        place = pairing.refusal.location
        assert (fault["msg"], tuple(fault["loc"][-len(place) :])) == (
            pairing.refusal.message,
            place,
        )


def drive(api, pairing):
    run = _edited(api, pairing)
    whole, past = pairing.train(events=pairing.events), served(pairing.train(PAST, pairing.events))
    history = checked(answers.History, api.get(f"/runs/{run}/returns"))
    extras = {"grades": whole.grades, "moments": whole.spec.moments(STEPS)}
    assert history == plain(whole.history.to_dict() | extras)
    assert checked(answers.Snapshot, api.get(f"/runs/{run}/snapshot")) == served(whole)
    checked(answers.Rollout, api.post(f"/runs/{run}/rollout"))
    assert api.fetch(run, "/episode") == plain(whole.last_episode)
    _assert_sheets(api, run, whole)

    unfinished = _fork_at(api, run, STEPS - 1)
    finished = _fork_at(api, run, PAST)
    assert api.fetch(run, "/snapshot") == past
    for each in (run, finished):
        api.command(each, "resume")
        assert api.wait(each)["status"] == "finished"
    assert api.fetch(run, "/returns") == history
    assert api.fetch(finished, "/snapshot") == served(pairing.train(events=pairing.events[:1]))

    forks = finished, unfinished
    for fork in forks:
        assert api.command(fork, "seek", step=PAST)["status"] == "paused"
    infos, file = [reading.info(api, fork) for fork in forks], api.get(f"/runs/{run}/download")
    return Left(run, forks, reading.everything(api, run), infos, past, file.content)


def assert_reopens(api, left):
    assert reading.everything(api, left.run) == left.answers
    assert [reading.info(api, fork) for fork in left.forks] == left.infos
    copy = read(api.post("/runs/import", content=left.file), 201)["id"]
    assert reading.answers(api, copy) == left.answers[-1]
    api.command(copy, "seek", step=PAST)
    for run in (*left.forks, copy):
        assert api.fetch(run, "/snapshot") == left.past
    api.command(copy, "continue", steps=3)
    assert api.wait(copy)["steps"] == STEPS + 3


def compare(api, pairings):
    """Returns the study's address in the page."""
    entries = [pairing.entry | {"world": pairing.world} for pairing in pairings]
    request = {"world": pairings[0].world, "entries": entries, "seeds": 1, "steps": STEPS}
    path = f"/experiments/{read(api.post('/experiments', json=request), 201)['id']}"
    study = read(api.get(f"{path}?wait=300", timeout=310))
    assert study["status"] == "finished"
    for arm, (pairing, summary) in enumerate(zip(pairings, study["runs"], strict=True)):
        pairing.assert_is_seed(summary)
        assert read(api.get(f"{path}/boards/{arm}"))["values"] == plain(pairing.train().values)
    assert len(_rows(api, f"{path}/runs.csv")) == len(read(api.get(f"{path}/curves")))
    return study["url"].removeprefix(api.url)


def _edited(api, pairing):
    """A finished run that was paused for each of the pairing's events."""
    run = api.start(**pairing.request, speed=0.001)
    for event in pairing.events:
        command = {name: value for name, value in event.items() if name != "step"}
        if steps := event["step"] - api.command(run, "pause")["steps"]:
            stride = {"steps": steps, "cell": [0, 0]}
            checked(CommandAnswer, api.try_command(run, "step", **stride))
        api.command(run, **command | ({"type": "step"} if "action" in command else {}))
    api.command(run, "speed", speed=None)
    api.command(run, "resume")
    assert checked(RunInfo, api.get(f"/runs/{run}?wait=50"))["status"] == "finished"
    return run


def _fork_at(api, run, step):
    api.command(run, "seek", step=step)
    fork = api.command(run, "fork")
    assert (fork["forked_from"], fork["status"]) == ({"id": run, "step": step}, "paused")
    return fork["id"]


def _rows(api, path):
    return list(csv.DictReader(api.get(path).raise_for_status().text.splitlines()))


def _assert_sheets(api, run, result):
    sheets = {name: _rows(api, f"/runs/{run}/{name}") for name in reading.SHEETS}
    assert [float(row["return"]) for row in sheets["returns.csv"]] == result.returns.tolist()
    assert [int(row["step"]) for row in sheets["grades.csv"]] == [m.step for m in result.grades]
    assert len(sheets["snapshot.csv"]) >= (result.visits >= 0).sum()
