"""A failed run says why and harms no other."""

import pytest

from gridlab.live import grader, trainer
from rlcore.runs.run import Run
from tests.api.client import FOR_EVER, eventually, read, strict_json

UNLUCKY = 13


@pytest.fixture
def break_training(monkeypatch):
    advance = Run.advance

    def install(error):
        def fragile(self, *budget):
            if self.spec.seed == UNLUCKY and self.steps >= 20:
                raise error
            advance(self, *budget)

        monkeypatch.setattr(Run, "advance", fragile)

    return install


@pytest.mark.parametrize(
    ("error", "reason"),
    [(ArithmeticError("it blew up"), "it blew up"), (MemoryError(), "ran out of memory")],
)
def test_failing_while_training(own_api, break_training, error, reason):
    break_training(error)
    api = own_api()
    bystander = api.start(paused=True)
    for failed in [api.start(seed=UNLUCKY, steps=FOR_EVER) for _ in range(3)]:
        info = api.wait(failed)
        assert info["status"] == "failed"
        assert reason in info["error"]
    assert "has failed" in read(api.try_command(failed, "resume"), 409)["detail"]
    assert api.command(bystander, "step", steps=50)["steps"] == 50
    api.finish(steps=50)  # so the failed runs gave up their places in the queue


def test_the_viewer_and_whoever_stepped_are_told(own_api, break_training):
    break_training(ArithmeticError("it blew up"))
    api = own_api()
    failing = api.start(seed=UNLUCKY, paused=True)
    steps = api.command(failing, "step", steps=20)["steps"]
    with api.stream(failing) as socket:
        assert api.command(failing, "step")["error"] == "it blew up"
        last = strict_json(list(socket)[-1])
    assert (last["status"], last["error"]) == ("failed", "it blew up")
    assert api.fetch(failing, "/snapshot")["steps"] == steps


def test_a_run_that_failed_long_after_its_last_frame_can_be_opened_again(own_api, break_training):
    break_training(ArithmeticError("it blew up"))
    api = own_api()
    run = api.start(seed=UNLUCKY, paused=True, speed=30)
    api.command(run, "step")
    api.command(run, "resume")
    # Asking for the run itself would make a frame.
    eventually(lambda: read(api.get("/runs"))[0]["status"] == "failed")
    assert api.fetch(run, "/returns")["grades"][-1]["step"] > api.fetch(run, "/snapshot")["steps"]
    content = api.get(f"/runs/{run}/download").content
    assert read(api.post("/runs/import", content=content), 201)["error"] == "it blew up"


@pytest.mark.parametrize(("module", "name"), [(trainer, "start_run"), (grader, "mark_all")])
def test_failing_to_start_or_to_grade(own_api, monkeypatch, module, name):
    api = own_api()
    with monkeypatch.context() as patch:
        patch.setattr(module, name, lambda *_: 1 / 0)
        failed = api.start(steps=FOR_EVER)
        assert api.wait(failed)["error"] == "division by zero"
    assert "division by zero" in read(api.get(f"/runs/{failed}/snapshot"), 409)["detail"]
    api.finish(steps=50)
