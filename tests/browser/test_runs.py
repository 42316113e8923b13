"""Runs outlive the page: addresses, reloads, dropped connections and scripts."""

import json

from playwright.sync_api import WebSocketRoute, expect

from tests.browser.train_page import TrainPage


def test_a_reload_returns_to_the_run_which_is_still_the_pages_own(train: TrainPage) -> None:
    train.open()
    train.choose_world("windy")
    train.enter("Discount", 0.9)
    train.press("Step")
    train.press("Step")
    expect(train.fact("Steps")).to_have_text("2")
    run = train.run()

    train.page.reload()

    expect(train.fact("Steps")).to_have_text("2")
    expect(train.number_box("Discount")).to_have_value("0.9")
    assert train.run()["id"] == run["id"]
    train.press("Reset")
    train.until(lambda: train.run(run["id"])["status"] == "stopped")


def test_a_dropped_connection_returns_to_the_run(train: TrainPage) -> None:
    sockets: list[WebSocketRoute] = []

    def relay(socket: WebSocketRoute) -> None:
        socket.connect_to_server()
        sockets.append(socket)

    train.page.route_web_socket("**/stream*", relay)
    run = train.open_run(paused=True)
    train.expect_status("Paused")

    sockets[0].close(code=1001)
    train.api.post(f"runs/{run['id']}/commands", json={"type": "step", "steps": 5})

    expect(train.fact("Steps")).to_have_text("5")
    expect(train.notice).to_be_empty()
    assert len(sockets) == 2


def test_a_scripts_run_opens_with_its_own_world_and_is_never_stopped(train: TrainPage) -> None:
    markup = '<img src=x onerror="alert(1)"> Ωμέγα'
    world = {"name": markup, "description": "<b>bold</b>", "grid": ["S.G"], "gamma": 0.5}
    run = train.open_run(world=world, algorithm="sarsa", speed=5, name=markup)

    train.expect_status("Running")
    expect(train.page.get_by_text(markup, exact=True)).to_have_count(2)
    expect(train.page.get_by_text("<b>bold</b>")).to_be_visible()
    expect(train.button("Algorithm: SARSA")).to_be_visible()
    expect(train.fact("The best possible")).to_have_text("4.00")
    expect(train.page.get_by_text("5 steps/s")).to_be_visible()

    train.enter("Discount", 1)
    expect(train.fact("The best possible")).to_have_text("9.00")
    expect(train.toasts).to_contain_text("Forked")
    untouched = train.run(run["id"])
    assert (untouched["status"], untouched["spec"]["events"]) == ("running", [])
    train.api.delete(f"runs/{run['id']}")


def test_a_deleted_run_is_gone_and_play_starts_another(train: TrainPage) -> None:
    run = train.open_run(paused=True)
    train.expect_status("Paused")
    train.api.delete(f"runs/{run['id']}")
    expect(train.notice).to_contain_text("That run is gone")

    train.press("Play again")

    train.expect_status("Running")
    expect(train.notice).to_be_empty()


def test_an_address_with_no_such_run_still_offers_a_world(train: TrainPage) -> None:
    train.expected_statuses = {404}
    train.open("/#run=nothing")
    expect(train.notice).to_contain_text("That run is gone")
    train.press("Step")
    expect(train.fact("Steps")).to_have_text("1")


def test_the_page_says_while_kernels_compile(train: TrainPage) -> None:
    train.page.route("**/api/health", lambda route: route.fulfill(json={"ready": False}))
    train.open()
    expect(train.notice).to_contain_text("Compiling")
    train.page.unroute("**/api/health")
    expect(train.notice).to_be_empty()


def test_the_page_says_while_torch_loads(train: TrainPage) -> None:
    waiting = {"type": "status", "status": "running", "loading": "torch"}
    train.page.route_web_socket("**/stream*", lambda socket: socket.send(json.dumps(waiting)))
    train.open_run(steps=1)
    train.expect_status("Loading")
    expect(train.notice).to_contain_text("Loading PyTorch")


def test_a_failed_run_says_why(train: TrainPage) -> None:
    failure = {"type": "status", "status": "failed", "error": "the server ran out of memory"}
    train.page.route_web_socket("**/stream*", lambda socket: socket.send(json.dumps(failure)))
    train.open_run(steps=1)
    train.expect_status("Failed")
    expect(train.notice).to_contain_text("The run failed. The server ran out of memory")
    expect(train.button("Start again")).to_be_visible()
    expect(train.button("Watch")).to_be_disabled()
    train.press("Reset")
    expect(train.notice).to_be_empty()
