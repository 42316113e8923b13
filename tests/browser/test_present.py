"""A teacher at the projector, and a student on a phone."""

import re

from playwright.sync_api import expect

from tests.api.classroom import shared_server
from tests.api.client import read
from tests.browser.test_access import violations
from tests.browser.train_page import TrainPage

OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"


def test_a_phone_follows_the_teacher_and_takes_a_copy(browser):
    with (
        shared_server() as school,
        browser.new_context(viewport={"width": 1024, "height": 768}) as projector,
        browser.new_context(viewport={"width": 390, "height": 844}) as handset,
    ):
        api = school.teacher
        teacher, phone = TrainPage(projector.new_page(), api), TrainPage(handset.new_page(), api)
        press, subject = teacher.page.keyboard.press, phone.page.locator(".screen-subject p")
        phone.page.goto(read(api.post("/stage/link"))["url"])
        expect(phone.page.get_by_text("Nothing on stage yet")).to_be_visible()

        run = api.finish(steps=40)
        teacher.open(f"{school.teacher_link}&run={run}")
        teacher.expect_status("Finished")
        press("v")
        for shown, steps in [(api.finish(steps=7), "7"), (run, "40")]:
            teacher.page.goto(f"{school.url}/#present&run={shown}")
            expect(phone.fact("Steps")).to_have_text(steps)
        press("l")
        teacher.board.press("ArrowUp")
        expect(subject).to_contain_text("Q · Row 2, column 0")
        phone.board.press("ArrowRight")
        phone.expect_read("Row 2, column 1. Floor. Value")
        teacher.expect_read("Row 2, column 0. Floor. Value")
        assert violations(teacher.page) == violations(phone.page) == []
        assert not phone.page.evaluate(OVERFLOWS)

        press("q")
        expect(teacher.dialog.get_by_label("Link", exact=True)).to_have_value(
            re.compile("#follow&token=")
        )
        expect(teacher.dialog).to_contain_text("1 following")
        press("PageDown")  # closes it, and plays nothing
        press(".")
        expect(teacher.button("Show the screen")).to_be_visible()
        press("PageDown")
        expect(teacher.button("Show the screen")).to_have_count(0)

        phone.press("Take my own copy")
        phone.expect_view("Train")
        copy = phone.run()
        assert copy["forked_from"] == {"id": run, "step": 40}
        assert copy["owner"] != "teacher"
        phone.press("Follow")
        expect(phone.page.get_by_text("Following the teacher")).to_be_visible()
        phone.press("Leave")
        phone.expect_view("Train")
        expect(phone.fact("Steps")).to_have_text("40")
        assert phone.run()["id"] == copy["id"]
        phone.press("Follow")
        expect(phone.page.get_by_text("Following the teacher")).to_be_visible()

        press("PageUp")
        expect(phone.fact("Steps")).to_have_text("0")
        expect(phone.fact("Its policy")).to_have_text("has learned nothing yet")
        press("r")
        phone.expect_status("Ready")
        press("s")
        expect(phone.fact("Steps")).to_have_text("1")
        press("v")
        expect(phone.page.get_by_text("The teacher has left Present")).to_be_visible()
        api.delete(f"/runs/{teacher.run()['id']}")
        expect(phone.notice).to_contain_text("That run was deleted")

        phone.press("My last copy")
        expect(phone.fact("Steps")).to_have_text("40")
        assert phone.run()["id"] == copy["id"]

        phone.choose_world("courtyard")  # its budget outlasts the test
        phone.press("Play")
        phone.expect_status("Running")
        api.put("/stage", json={"run": phone.run()["id"]}).raise_for_status()
        phone.press("Follow")
        expect(phone.toasts).to_contain_text("has presented your run")
        expect(phone.page.get_by_text("Following the teacher")).to_be_visible()
        phone.press("Leave")  # the message must not cover it
        phone.expect_view("Train")
        phone.expect_status("Running")
        assert phone.run()["status"] == "running"
        assert teacher.errors == phone.errors == []
