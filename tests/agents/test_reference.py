from pathlib import Path

from rlcore.agents import reference


def test_the_reference_page_is_current():
    written = Path(__file__).parents[2] / "docs" / "reference.md"
    assert written.read_text(encoding="utf-8") == reference.page() + "\n"
