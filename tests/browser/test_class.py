"""A teacher and two students, each in a browser of their own."""

from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, expect

from tests.api.classroom import School, shared_server
from tests.browser.test_access import violations
from tests.browser.train_page import TrainPage

NAME = "<b>Ada</b> & 'Ω'"


@pytest.fixture
def school() -> Iterator[School]:
    with shared_server(class_size=2) as school:
        yield school


@pytest.fixture
def visit(browser: Browser, school: School) -> Iterator[Callable[[str], TrainPage]]:
    people: list[TrainPage] = []

    def visit(url: str) -> TrainPage:
        people.append(person := TrainPage(browser.new_context().new_page(), school.teacher))
        person.expected_statuses = {401, 409}
        person.page.goto(url)
        return person

    yield visit
    for person in people:
        person.page.context.close()
    assert [error for person in people for error in person.errors] == []


def press(person: TrainPage, name: str) -> None:
    person.page.get_by_role("button", name=name, exact=True).click()


def expect_door(person: TrainPage, title: str) -> None:
    expect(person.page.get_by_role("heading", name=title)).to_be_visible()


def test_a_lesson_from_the_invite_to_the_wall(
    school: School, visit: Callable[[str], TrainPage]
) -> None:
    teacher = visit(school.teacher_link.replace("#", "#class&"))
    invite = teacher.page.get_by_role("textbox", name="Invite link").input_value()
    assert teacher.page.url == f"{school.url}/#class"
    press(teacher, "Hand out a world")
    teacher.dialog.get_by_role("button", name="The cliff").first.click()

    ada = visit(invite)
    press(ada, "Give your name")
    ada.dialog.get_by_role("textbox").fill(NAME)
    press(ada, "Save")
    assert "token" not in ada.page.url
    expect(ada.page.get_by_role("link", name="Class", exact=True)).to_have_count(0)
    press(ada, "Open it")
    expect(ada.page.get_by_role("button", name="World: The cliff")).to_be_visible()
    press(ada, "Step")

    bo = visit(school.url)
    expect_door(bo, "You need a link")
    assert violations(bo.page) == []
    bo.page.goto(f"{school.url}/#token=0123")  # only the fragment changes, as when it is pasted
    expect_door(bo, "This link no longer works")
    bo.page.goto(invite)
    expect(bo.toasts).to_contain_text("has handed out The cliff")
    expect_door(visit(invite), "The class is full")

    press(teacher, "Show the wall")
    expect(teacher.page.locator(".seat strong")).to_have_text([NAME, "Student 2"])
    assert violations(teacher.page) == []
    press(teacher, f"Watch {NAME}")
    expect(teacher.page.locator(".guest-bar")).to_contain_text(f"{NAME} Their run, read-only")
    press(teacher, "Take a copy")
    expect(teacher.page.get_by_role("button", name="Step", exact=True)).to_be_visible()
    own = teacher.page.url
    teacher.page.get_by_role("link", name="Class", exact=True).click()
    press(teacher, f"Watch {NAME}")
    press(teacher, "Back to my run")
    expect(teacher.page).to_have_url(own)
    press(teacher, "Step")  # a run that had been stopped could make none
    expect(teacher.fact("Steps")).to_have_text("2")

    teacher.page.get_by_role("link", name="Class", exact=True).click()
    press(teacher, f"Stop the run of {NAME}")
    expect(ada.page.locator(".badge.stopped")).to_be_visible()
    press(teacher, "Students")
    press(teacher, f"Remove {NAME}")
    press(teacher, "Remove")
    expect_door(ada, "You are no longer in this class")
    expect(teacher.page.locator(".seat strong")).to_have_text(["Student 2"])

    press(bo, "Student 2")
    press(bo, "Sign out")
    bo.page.locator(".confirmed .primary").click()
    expect_door(bo, "You have signed out")
