"""A lesson on the page shows the very numbers that the checker finds."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from gridlab.lessons.playing import play_lesson
from gridlab.lessons.reading import read_lesson

TOUR = (Path(__file__).parents[1] / "lessons" / "tour.md").read_bytes()


@pytest.fixture
def loaded(api):
    yield
    for lesson in api.get("lessons").json():
        if not lesson["builtin"]:
            api.delete(f"lessons/{lesson['id']}").raise_for_status()


@pytest.mark.usefixtures("loaded")
def test_a_lesson_from_its_file_to_its_last_step(train):
    page, train.expected_statuses = train.page, {422}
    found = {(each.step, each.claim.of): each.found for each in play_lesson(read_lesson(TOUR))}
    outcome = page.locator(".lesson-outcome")

    def run():
        train.press("Run")
        expect(train.button("Run again")).to_be_visible()

    def expect_as_after(step):
        expect(train.fact("Steps")).to_have_text(f"{found[step, 'steps']:,}")
        expect(train.fact("Episodes")).to_have_text(str(found[step, "episodes"]))

    def lessons_runs():
        runs = train.api.get("runs").json()
        return [run["id"] for run in runs if (run["name"] or "").startswith("A tour: ")]

    def shown(number):
        return f"{number:.2f}".replace("-", "−")

    page.goto("/#lessons")
    expect(page.get_by_role("link", name="Discounting")).to_be_visible()
    train.drop({"tour.md": TOUR.replace(b"seeds: 5", b"seeds: five")})
    expect(page.get_by_role("alert")).to_contain_text("tour.md: line ")
    tour = TOUR.replace(b"Reach the goal.", b"<img src=x onerror=alert(1)>")
    train.drop({"tour.md": tour.replace(b'"S.G"],', b'"S.G"], observation: walls,')})
    expect(page.locator(".lesson-text .prose")).to_have_text("<img src=x onerror=alert(1)>")
    train.press("Right")
    expect(train.narration).to_contain_text("You see walls above and below")
    page.keyboard.press("ArrowRight")
    expect(train.fact("Return, with γ 0.9")).to_have_text(shown(found[1, "discounted_return"]))

    train.press("Next")
    expect(page.locator(".matrix td").nth(3)).to_have_text(shown(found[2, "matrix.v.0"]))

    train.press("Next")
    expect(train.button("Predict first")).to_be_disabled()
    train.press("No")
    expect(outcome).to_have_count(0)
    run()
    expect(outcome).to_contain_text("The answer: Yes")
    expect_as_after(3)
    train.expect_inspected(2, 0)
    page.reload()
    expect(outcome).to_contain_text("Not this time")
    expect_as_after(3)
    train.until(lambda: len(lessons_runs()) == 1)  # earlier ones are deleted in the background
    [mine] = lessons_runs()
    train.api.patch(f"runs/{mine}", json={"tag": "mine"}).raise_for_status()

    # Whatever the student does meanwhile, the next step begins from the lesson's own run.
    train.press("Episode")
    expect(page.get_by_text("You have changed things")).to_be_visible()
    train.press("Next")
    run()
    expect_as_after(4)
    expect(train.fact("The best possible")).to_have_text(shown(found[4, "solution.start_value"]))

    train.press("Next")
    train.press("Present")
    page.reload()
    expect_as_after(4)
    caption = page.get_by_role("region", name="Caption")
    expect(caption).to_contain_text("To the end 5 of 6")
    page.keyboard.press("PageDown")
    expect(caption).to_contain_text("That is all.")
    expect_as_after(5)
    page.keyboard.press("v")

    train.press("Next")
    run()
    expect(page.locator(".arena table")).to_contain_text(shown(found[6, "rows.0.mean_return"]))
    train.press("Present")
    expect(caption).to_contain_text("SARSA falls less")
    page.keyboard.press("PageDown")
    expect(caption).to_contain_text("End of the lesson")
    page.keyboard.press("v")
    train.press("Step 4: Ice")
    expect_as_after(3)
    train.until(lambda: lessons_runs()[:-1] == [mine])
