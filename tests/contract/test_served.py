"""The REST API and the page give the library's results and refusals, across a restart."""

import csv
import json
from contextlib import contextmanager
from unittest.mock import AsyncMock

import pytest
from playwright.sync_api import expect

from rlcore.agents.registry import ALGORITHMS
from tests.api.client import server_in_this_process
from tests.browser.train_page import TrainPage
from tests.contract import rest
from tests.contract.pairing import COVERING, ONE_A_FAMILY, PAST, REFUSED, STEPS, studies


@contextmanager
def server(data):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gridlab.api.app.warm_up", AsyncMock())
        with server_in_this_process(data) as api:
            yield api


def chosen(session):
    """With `-k sarsa`, the others need not be run."""
    tests = (test for test in session.items if "left" in test.fixturenames)
    return dict.fromkeys(test.callspec.params["pairing"] for test in tests)


@pytest.fixture(scope="module")
def restarted(request, tmp_path_factory):
    """A client of the second server on some data, and what each pairing left on the first."""
    data, left = tmp_path_factory.mktemp("data"), {}
    with server(data) as api:
        for pairing in chosen(request.session):
            try:
                left[pairing] = rest.drive(api, pairing)
            except Exception as error:  # for that pairing's tests to raise
                left[pairing] = error
    with server(data) as api:
        yield api, left


@pytest.fixture
def api(restarted):
    return restarted[0]


@pytest.fixture
def left(restarted, pairing):
    if isinstance(outcome := restarted[1][pairing], Exception):
        raise outcome
    return outcome


@pytest.fixture(scope="module")
def tab(browser, restarted):
    api = restarted[0]
    with browser.new_context(base_url=api.url, viewport={"width": 1366, "height": 768}) as context:
        yield TrainPage(context.new_page(), api)


@pytest.fixture
def train(tab):
    tab.errors.clear()
    yield tab
    assert tab.errors == []


@pytest.mark.parametrize("pairing", COVERING, ids=str)
def test_rest_takes_every_command_and_keeps_the_outcome(api, left):
    rest.assert_reopens(api, left)


def expect_steps(train, steps):
    expect(train.page.locator(".counter dd").last).to_have_text(str(steps))


def expect_run_after(train, earlier):
    train.page.wait_for_function("id => !location.hash.includes(id)", arg=earlier)
    return train.run()


def open_and_step_back(train, run, pairing):
    train.page.goto(f"/#run={run}")
    name = ALGORITHMS[pairing.algorithm].name
    expect(train.page.get_by_role("button", name="Algorithm:")).to_contain_text(name)
    expect_steps(train, PAST)
    train.page.keyboard.press("b")
    expect_steps(train, PAST - 1)


@pytest.mark.parametrize("pairing", COVERING, ids=str)
def test_the_page_shows_a_run_where_it_was_left(train, left, pairing):
    open_and_step_back(train, left.forks[1], pairing)
    assert not {"NaN", "undefined", "null", "Infinity"} & set(train.page.inner_text("main").split())


@pytest.mark.parametrize("pairing", ONE_A_FAMILY, ids=str)
def test_the_page_edits_forks_finishes_and_exports_it(train, left, pairing):
    open_and_step_back(train, left.forks[0], pairing)
    train.enter("Slip", 0.5)  # which forks, here in the past
    fork = expect_run_after(train, left.forks[0])
    assert fork["forked_from"] == {"id": left.forks[0], "step": PAST - 1}
    train.press("Step")
    expect_steps(train, PAST)
    train.page.keyboard.press("f")
    train.expect_status("Finished")
    expect_steps(train, STEPS)

    result = pairing.train(events=fork["spec"]["events"])
    assert result.mdp.world.slip == 0.5
    rows = list(csv.DictReader(train.export("Learned tables")[1].decode().splitlines()))
    for row in (row for row in rows if row.get("held", "0") == "0"):
        assert float(row["values"]) == result.values[int(row["row"]), int(row["col"])]
    assert rows


@pytest.mark.parametrize("pairings", list(studies(COVERING)), ids=lambda each: each[0].algorithm)
def test_a_study_has_the_same_runs(api, train, pairings):
    train.page.goto(rest.compare(api, pairings))
    names = [ALGORITHMS[pairing.algorithm].name for pairing in pairings]
    for name in names:
        expect(train.page.get_by_role("rowheader", name=name).first).to_be_visible()
    assert len(train.export("Seeds")[1].splitlines()) == 1 + len(pairings)


@pytest.mark.parametrize("pairing", REFUSED, ids=str)
def test_a_refusal(api, train, pairing):
    rest.assert_refused(api, pairing)
    train.expected_statuses = {422}
    train.page.goto("/#train")
    train.paste(json.dumps(pairing.world))
    train.press("Train on it")
    train.choose_algorithm(pairing.algorithm)
    expect(train.notice).to_contain_text(pairing.refusal.message, ignore_case=True)
