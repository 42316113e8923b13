"""The way to each state of the page. A scene stops at each, with its name and who sees it."""

import json
from collections.abc import Callable, Iterator

from playwright.sync_api import Route, expect

from benchmarks.tour.visiting import await_text, open_finished
from tests.api.classroom import shared_server
from tests.api.client import read
from tests.browser.train_page import TrainPage

type Stops = Iterator[tuple[str, TrainPage]]

SCENES: dict[str, Callable[[TrainPage], Stops]] = {}
GROWING_MS = 2500  # for a search tree


def scene(walk: Callable[[TrainPage], Stops]) -> Callable[[TrainPage], Stops]:
    SCENES[walk.__name__] = walk
    return walk


@scene
def empty(user: TrainPage) -> Stops:
    user.open()
    yield "first-visit", user
    user.go_to("Library")
    yield "library-empty", user
    user.go_to("Compare")
    yield "compare-empty", user


@scene
def tabular(user: TrainPage) -> Stops:
    open_finished(user, world="courtyard", steps=20_000)
    yield "tabular", user
    open_finished(user, world="vault", algorithm="sarsa_lambda", steps=5000)
    user.choose_layer("Q")
    yield "tabular-keys", user


@scene
def planner(user: TrainPage) -> Stops:
    open_finished(user, world="four_rooms", algorithm="value_iteration", steps=9)
    yield "planner", user


@scene
def mcts(user: TrainPage) -> Stops:
    open_finished(user, world="courtyard", algorithm="mcts", steps=5)
    user.page.wait_for_timeout(GROWING_MS)
    yield "mcts", user


@scene
def qmdp(user: TrainPage) -> Stops:
    open_finished(user, world="hallway", algorithm="qmdp", steps=2)
    yield "qmdp", user


@scene
def deep(user: TrainPage) -> Stops:
    open_finished(user, world="maze", algorithm="rainbow", steps=1500)
    yield "deep", user


@scene
def design(user: TrainPage) -> Stops:
    user.page.goto("/#design")
    expect(user.page.locator(".answer")).to_have_attribute("aria-busy", "false")
    yield "design", user
    for tab in ("Generate", "Rules", "JSON"):
        user.choose_layer(tab)
        yield f"design-{tab.lower()}", user


@scene
def compare(user: TrainPage) -> Stops:
    user.page.goto("/#compare")
    user.press("Run the study")
    user.expect_status("Finished")
    yield "study", user
    user.choose_layer("Sweep")
    user.enter("Seeds", 5)
    before = user.page.url
    user.press("Run the sweep")
    expect(user.page).not_to_have_url(before)
    user.expect_status("Finished")
    yield "sweep", user
    user.choose_layer("Race")
    user.press("Finish")
    expect(user.page.locator(".pane-foot")).to_contain_text(["500 episodes"] * 2)
    yield "race", user


def stock_library(user: TrainPage) -> None:
    for preset in read(user.api.get("presets"))[:10]:
        user.api.post("worlds", json=preset["world"]).raise_for_status()


@scene
def library(user: TrainPage) -> Stops:
    stock_library(user)
    user.api.finish(episodes=100)
    user.page.goto("/#library")
    await_text(user, "The cliff")
    yield "library", user
    for shelf in ("Runs", "Studies"):
        user.go_to(shelf)
        yield f"library-{shelf.lower()}", user


def open_lesson(user: TrainPage) -> None:
    user.page.goto("/#lessons")
    user.page.get_by_role("link", name="On-policy against off-policy").click()
    user.press("Along the edge")
    user.press("Run")
    expect(user.button("Run again")).to_be_visible()


@scene
def lessons(user: TrainPage) -> Stops:
    user.page.goto("/#lessons")
    await_text(user, "Discounting")
    yield "lessons", user
    open_lesson(user)
    yield "lesson", user
    user.press("Present")
    expect(user.page.get_by_role("region", name="Caption")).to_be_visible()
    yield "present-lesson", user


@scene
def dialogs(user: TrainPage) -> Stops:
    open_finished(user, steps=100)
    for opener in ("World:", "Algorithm:", "Export", "Share", "Import"):
        user.page.get_by_role("button", name=opener).first.click()
        expect(user.dialog).to_be_visible()
        yield f"dialog-{opener.lower().rstrip(':')}", user
        user.press("Close")
    user.paste("0 1 0\n0 0 0")
    expect(user.button("Open in Design")).to_be_enabled()
    yield "dialog-preview", user
    user.press("Close")
    user.page.keyboard.press("?")
    yield "dialog-keys", user


@scene
def classroom(user: TrainPage) -> Stops:
    user.expected_statuses = {401}
    with shared_server() as school:
        user.page.goto(school.url)
        await_text(user, "You need a link")
        yield "sign-in", user
        user.page.goto(school.teacher_link.replace("#", "#class&"))
        expect(user.page.get_by_role("textbox", name="Invite link")).to_be_visible()
        yield "class-invite", user
        for seed, name in enumerate(["Ada", "Ben", "Chloé", "Dev", "Elif", "Farid", "Grace"]):
            school.student(name).finish(world="dyna_maze", seed=seed, steps=2000 * (seed + 1))
        user.press("Show the wall")
        expect(user.page.locator(".seat canvas").nth(6)).to_be_visible()
        yield "class-wall", user

        with user.page.context.browser.new_context() as handset:
            follower = TrainPage(handset.new_page(), school.teacher)
            follower.page.goto(read(school.teacher.post("/stage/link"))["url"])
            await_text(follower, "Nothing on stage yet")
            yield "follow-empty", follower
            user.open(f"{school.url}/#run={school.teacher.finish(episodes=300)}")
            user.press("Present")
            expect(follower.fact("Episodes")).to_have_text("300")
            yield "present", user
            yield "follow", follower
        user.page.close()


@scene
def waiting(user: TrainPage) -> Stops:
    held: list[Route] = []
    user.page.route("**/api/presets", lambda route: held.append(route))
    user.page.route("**/api/health", lambda route: route.fulfill(json={"ready": False}))
    user.page.goto("/")
    await_text(user, "Loading the worlds")
    yield "loading", user
    held.pop().continue_()
    await_text(user, "Compiling the fast kernels")
    yield "compiling", user


@scene
def trouble(user: TrainPage) -> Stops:
    user.expected_statuses = {404, 422}
    user.open()
    user.enter("Step size α", 5)
    expect(user.page.locator(".refused")).to_be_visible()
    yield "refused", user

    failure = {"type": "status", "status": "failed", "error": "the server ran out of memory"}
    user.page.route_web_socket("**/stream*", lambda socket: socket.send(json.dumps(failure)))
    user.page.goto("about:blank")
    user.open_run(steps=1)
    await_text(user, "The run failed")
    yield "failed", user


@scene
def reconnecting(user: TrainPage) -> Stops:
    open_finished(user, steps=2000)
    user.page.context.set_offline(True)
    await_text(user, "Reconnecting")
    yield "reconnecting", user
