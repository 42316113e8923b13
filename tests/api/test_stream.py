"""The websocket, in both its forms."""

import json

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed

from gridlab.api import answers
from tests.api.client import eventually, strict_json, stuck_viewer, unpack

MODELS = {
    "frame": answers.FrameMessage,
    "curve": answers.CurveMessage,
    "status": answers.StatusMessage,
}


def all_messages(socket):
    messages = [strict_json(text) for text in socket]
    for message in messages:
        MODELS[message["type"]].model_validate(message)
    return messages


def packet_where(socket, holds):
    while True:
        if isinstance(message := socket.recv(50), bytes):
            header, tables = unpack(message)
            answers.FrameHeader.model_validate(header)
            if holds(header):
                return header, tables


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            socket.recv(50)
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    "fields",
    [
        {"steps": 300, "speed": 1000},
        {"steps": 1_000_000},
        {"steps": 0},
        {"algorithm": "policy_iteration"},
        {"world": {"grid": ["S#G"], "gamma": 1}, "steps": 100},
    ],
    ids=["paced", "flat out", "no steps", "a planner", "no finite value"],
)
def test_the_last_frame_and_curve_are_the_results(api, fields):
    run = api.start(**fields)
    with api.stream(run) as socket:
        messages = all_messages(socket)
    steps = [message["steps"] for message in messages if message["type"] == "frame"]
    curve, last = messages[-2:]
    assert steps == sorted(steps)
    assert (last["status"], socket.close_code) == ("finished", 1000)
    assert api.fetch(run, "/snapshot").items() <= last.items()
    history = api.fetch(run, "/returns") | {"type": "curve"}
    assert curve.items() <= history.items()


def test_a_late_viewer_gets_the_end(api):
    with api.stream(api.finish(episodes=5)) as socket:
        curve, frame = all_messages(socket)
    assert len(curve["curve"]) == frame["episodes"] == 5


def test_every_viewer_sees_a_stop(api):
    run = api.start(speed=100)
    with api.stream(run) as first, api.stream(run) as second:
        first.recv(50)
        steps = api.command(run, "stop")["steps"]
        for socket in (first, second):
            last = all_messages(socket)[-1]
            assert (last["status"], last["steps"]) == ("stopped", steps)


def test_a_run_that_never_had_tables_sends_its_status(api):
    api.command(run := api.start(paused=True), "stop")
    with api.stream(run) as socket:
        status = {"type": "status", "status": "stopped", "error": None, "loading": None}
        assert all_messages(socket) == [status | {"place": None}]


def test_binary_frames_carry_the_tables_asked_for_even_after_the_end(api):
    run = api.start(episodes=30)
    with api.stream(run, "?format=binary") as socket:
        _, tables = packet_where(socket, lambda header: header["status"] == "finished")
        snapshot = api.fetch(run, "/snapshot")
        assert set(tables) == {"values", "arrows", "wrong"}
        assert tables["wrong"].sum() == snapshot["grade"]["wrong_arrows"]
        np.testing.assert_array_equal(tables["values"], np.array(snapshot["values"], np.float32))

        socket.send(json.dumps({"type": "view", "tables": ["q", "unheard of"], "cell": [3, 0]}))
        header, tables = packet_where(socket, lambda header: header["cell"])
        assert set(tables) == {"q"}
        assert (header["cell"]["q"], header["cell"]["true_value"]) == (snapshot["q"][3][0], -13)

        socket.send(json.dumps({"type": "view", "tables": [], "cell": [10**30, 0]}))
        assert packet_where(socket, lambda header: not header["tables"])[0]["cell"] is None


def test_a_step_shows_its_move(api):
    run = api.start(paused=True)
    with api.stream(run, "?format=binary") as socket:
        assert packet_where(socket, lambda header: True)[0]["agent"] == [3, 0]
        api.command(run, "step")
        header, _ = packet_where(socket, lambda header: header["steps"] == 1)
    assert [(move["cell"], move["to"]) for move in header["moves"]] == [([3, 0], header["agent"])]


def test_a_deleted_run_closes_its_stream(api):
    run = api.start(speed=10)
    with api.stream(run) as socket:
        socket.recv(50)
        api.delete(f"/runs/{run}")
        assert close_code(socket) == 4404
    with api.stream(run) as socket:
        assert close_code(socket) == 4404


@pytest.mark.parametrize("message", ["hello", b"\0", '{"type": "pause"}'])
def test_only_views_may_be_sent(api, message):
    with api.stream(api.start(paused=True)) as socket:
        socket.send(message)
        assert close_code(socket) == 1008


def test_a_viewer_that_stops_reading_harms_nobody(api):
    with stuck_viewer(api) as run, api.stream(run, "?format=binary") as socket:
        steps = api.fetch(run)["steps"]
        eventually(lambda: api.fetch(run)["steps"] > steps)
        steps = api.command(run, "pause")["steps"]
        header, _ = packet_where(socket, lambda header: header["status"] == "paused")
        assert header["steps"] == steps
