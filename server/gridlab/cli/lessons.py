"""`gridlab lesson`: play lessons, and print each claim beside what was found."""

import json
import sys
from pathlib import Path
from typing import Any

from gridlab.lessons.playing import Finding, play_lesson
from gridlab.lessons.reading import MAX_BYTES, read_lesson
from rlcore import InputError


def check(files: list[Path]) -> int:
    """The exit code: 1 if a claim fails, 2 for a file that cannot be played."""
    return max([_check_file(file) for file in files])


def _check_file(file: Path) -> int:
    held = failed = 0
    try:
        with file.open("rb") as stream:
            lesson = read_lesson(stream.read(MAX_BYTES + 1))
        print(f"{file}: {_printable(lesson.title)}")
        for finding in play_lesson(lesson):
            print(_describe(finding), flush=True)
            held, failed = held + finding.holds, failed + (not finding.holds)
    except (InputError, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        print(f"Error: {file}: {_printable(str(reason))}", file=sys.stderr)
        return 2
    print(f"  {held} of {held + failed} claims hold, in {len(lesson.steps)} steps")
    return 1 if failed else 0


def _describe(finding: Finding) -> str:
    claim, parts = finding.claim, []
    if claim.has_equals:
        within = f" within {claim.within:g}" if "within" in claim.model_fields_set else ""
        parts.append(f"is {_shown(claim.equals)}{within}")
    for word in ("above", "below"):
        if (bound := getattr(claim, word)) is not None:
            number = _shown(getattr(finding, word))
            parts.append(
                f"{word} {bound} ({number})" if isinstance(bound, str) else f"{word} {number}"
            )
    verdict, place = "ok  " if finding.holds else "FAIL", f"step {finding.step}, line {claim.line}"
    return f"  {verdict} {place}: {claim.of} {' and '.join(parts)}; found {_shown(finding.found)}"


def _shown(value: Any) -> str:
    return f"{value:.6g}" if isinstance(value, float) else f"{json.dumps(value):.300}"


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)
