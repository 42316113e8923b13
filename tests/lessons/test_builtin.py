"""Each built-in lesson is played, and every outcome that it claims is checked."""

import pytest

from gridlab.lessons.course import FILES
from gridlab.lessons.playing import play_lesson
from gridlab.lessons.reading import read_lesson


def test_there_are_at_least_twelve():
    assert len(FILES) >= 12


@pytest.mark.parametrize("id", FILES)
def test_every_claim_holds(id):
    lesson = read_lesson(FILES[id].read_bytes())
    assert lesson.summary
    assert any(step.predict for step in lesson.steps)
    assert [s.title for s in lesson.steps if (s.run or s.compare) and not s.claims] == []
    findings = list(play_lesson(lesson))
    assert len(findings) == sum(len(step.claims) for step in lesson.steps) > 0
    assert [finding for finding in findings if not finding.holds] == []
