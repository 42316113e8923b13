"""Saving worlds, and finding, renaming, copying and deleting what is kept."""

from playwright.sync_api import Locator, expect

from tests.browser.train_page import AWKWARD_NAME, TrainPage


def save(train: TrainPage, name: str, grid: str = "S.G") -> dict:
    return train.api.post("worlds", json={"name": name, "grid": [grid]}).raise_for_status().json()


def saved_grids(train: TrainPage, word: str) -> dict[str, list[str]]:
    worlds = [each["world"] for each in train.api.get("worlds").json()]
    return {world["name"]: world["grid"] for world in worlds if word in world["name"]}


def search(train: TrainPage, words: str, found: int) -> Locator:
    """The titles of the cards that match. The library is shared with every other test."""
    train.page.get_by_role("searchbox").fill(words)
    titles = train.page.locator(".card strong")
    expect(titles).to_have_count(found)
    return titles


def edit(train: TrainPage, name: str) -> None:
    train.page.goto("/#library")
    train.press(f"Edit {name}")
    train.expect_view("Design")


def test_a_world_goes_from_train_to_design_into_the_library_and_back(train: TrainPage) -> None:
    train.open()
    train.choose_world("cliff")
    train.press("Edit")
    train.press("Save")
    train.give_name(AWKWARD_NAME)
    expect(train.button("Saved")).to_be_visible()

    train.go_to("Train")
    train.choose_world("windy")
    train.page.reload()
    train.page.get_by_role("button", name="World:").click()
    train.dialog.get_by_text(AWKWARD_NAME, exact=True).click()
    expect(train.fact("The best possible")).to_have_text("−13.00")


def test_rename_duplicate_delete_and_undo(train: TrainPage) -> None:
    name = f"Heron {AWKWARD_NAME}"
    save(train, "Heron")
    train.page.goto("/#library")
    titles = search(train, "heron", 1)

    train.press("Rename Heron")
    train.give_name(name)
    train.press(f"Duplicate {name}")
    expect(titles).to_have_text([f"{name} (copy)", name])
    train.press(f"Delete {name}")
    expect(titles).to_have_text([f"{name} (copy)"])
    train.press("Undo")
    expect(titles).to_have_count(2)
    assert saved_grids(train, "Heron") == {name: ["S.G"], f"{name} (copy)": ["S.G"]}

    search(train, "<nothing>", 0)
    expect(train.page.get_by_text("None of the worlds matches “<nothing>”.")).to_be_visible()


def test_either_answer_to_a_conflict_keeps_both_versions(train: TrainPage) -> None:
    mine, theirs = ["S.G"], ["S#G"]
    for name, choice, kept in [
        ("Ibis", "Save mine as a copy", {"Ibis": theirs, "Ibis (copy)": mine}),
        ("Wren", "Put mine in its place", {"Wren": mine, "Wren (other version)": theirs}),
    ]:
        saved = save(train, name)
        train.expected_statuses = {412}
        edit(train, name)
        train.api.put(f"worlds/{saved['id']}", json={"name": name, "grid": theirs})
        train.page.keyboard.press("Control+s")
        with train.page.expect_response(
            lambda r: (
                r.ok
                and mine[0] in (r.request.post_data or "")
                and "/worlds" in r.url
                and "/import" not in r.url
            )
        ):
            train.dialog.get_by_role("button", name=choice).click()
        assert saved_grids(train, name) == kept


def test_a_rename_in_the_same_tab_is_no_conflict(train: TrainPage) -> None:
    saved = save(train, "Rook")
    edit(train, "Rook")
    train.go_to("Library")
    train.press("Rename Rook")
    train.give_name("Rook II")
    train.go_to("Design")
    with train.page.expect_response(f"**/worlds/{saved['id']}") as response:
        train.page.keyboard.press("Control+s")
    assert response.value.json()["world"]["name"] == "Rook II"


def test_a_run_is_named_copied_and_reopened(train: TrainPage) -> None:
    name = f"Stork {AWKWARD_NAME}"
    run = train.open_run(episodes=12)
    train.expect_status("Finished")
    train.press("Name this run to keep it for good")
    train.give_name(name)
    train.press("Reset")

    train.go_to("Library")
    train.go_to("Runs")
    titles = search(train, "stork", 1)
    expect(train.page.locator(".card")).to_contain_text("Kept")
    train.press(f"Duplicate {name}")
    train.press(f"{name} (copy)")

    expect(train.fact("Episodes")).to_have_text("12")
    assert train.run()["id"] != run["id"]
    assert train.run()["grade"] == train.run(run["id"])["grade"]
    train.page.go_back()
    expect(titles).to_have_count(2)


def test_an_interrupted_run_says_so(train: TrainPage) -> None:
    def as_interrupted(route) -> None:
        body = route.fetch().json()
        for run in body.get("items", [body]):
            run |= {"status": "stopped", "interrupted": True}
        route.fulfill(json=body)

    request = {"world": "cliff", "algorithm": "sarsa", "steps": 5, "name": "Dodo"}
    run = train.api.post("runs", json=request).json()
    train.page.route("**/api/library?*", as_interrupted)
    train.page.route(f"**/api/runs/{run['id']}", as_interrupted)
    train.page.goto("/#library=runs")
    expect(train.page.locator(".card", has_text="Dodo")).to_contain_text("Interrupted")
    train.press("Dodo")
    train.expect_status("Interrupted")


def test_a_long_shelf_comes_in_pages_and_a_failure_can_be_retried(train: TrainPage) -> None:
    train.expected_statuses = {507}
    for number in range(25):
        save(train, f"Swift {number}")
    refusal = {"detail": "the disk is full"}
    train.page.route("**/api/library?*", lambda route: route.fulfill(status=507, json=refusal))
    train.page.goto("/#library")
    expect(train.page.get_by_text("the disk is full")).to_be_visible()
    train.page.unroute("**/api/library?*")
    train.press("Try again")

    titles = search(train, "swift", 24)
    expect(train.page.get_by_text("1 to 24 of 25")).to_be_visible()
    train.press("Older")
    expect(titles).to_have_text(["Swift 0"])
    train.press("Delete Swift 0")
    expect(titles).to_have_count(24)


def test_the_draft_keeps_up_with_train_and_the_library(train: TrainPage) -> None:
    save(train, "Stork")
    edit(train, "Stork")
    train.press("Train on it")
    train.page.get_by_role("spinbutton", name="Slip", exact=True).fill("0.2")
    train.page.keyboard.press("Tab")
    train.press("Edit")
    train.press("Save")
    expect(train.button("Saved")).to_be_visible()
    worlds = [each["world"] for each in train.api.get("worlds").json()]
    assert [world["slip"] for world in worlds if world["name"] == "Stork"] == [0.2]

    train.go_to("Library")
    train.press("Rename Stork")
    train.give_name("Crane")
    train.press("Delete Crane")
    expect(train.button("Undo")).to_be_visible()
    train.go_to("Design")
    expect(train.page.get_by_role("textbox", name="Name")).to_have_value("Crane")
    expect(train.button("Save")).to_be_visible()
