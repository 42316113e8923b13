"""Bad input, crashes and a full disk, on shared servers of its own"""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

from benchmarks import crashing, fuzzing
from benchmarks.timing import Row
from tests.api.classroom import shared_process, token_in
from tests.api.client import FOR_EVER, read

COLUMNS = ("Trial", "What happened", "Faults")
# A request that is refused for its rate never reaches its route.
UNHURRIED = {"GRIDLAB_STUDENT_REQUESTS_PER_SECOND": "10000"}


def rows() -> Iterator[Row]:
    yield from bad_input()
    acknowledged, faults = crashing.kill_during_writes()
    yield _row(f"{crashing.KILLS} kills during writes", f"{acknowledged} acknowledged", faults)
    with ExitStack() as stack:
        try:
            disk = stack.enter_context(crashing.small_disk())
        except OSError as reason:
            yield "A full disk", f"not tried: {reason}", ""
            return
        acknowledged, faults = crashing.fill_the_disk(*disk)
        yield _row("A full disk", f"{acknowledged} acknowledged", faults)


def bad_input() -> Iterator[Row]:
    with tempfile.TemporaryFile("w+") as log:
        with shared_process(stderr=log, **UNHURRIED) as (_, school):
            yield _found("Malformed stream messages", _garble(school))
            for number, role in enumerate(("teacher", "student")):
                yield _found(f"schemathesis, as the {role}", _fuzz(school, role, number))
        log.seek(0)
        logged = log.read()
    yield _row("The server's log", f"{len(logged)} characters", logged.split("Traceback")[1:])


def _fuzz(school: Any, role: str, number: int) -> fuzzing.Findings:
    found, teacher = fuzzing.Findings(), school.teacher
    for operation in fuzzing.operations(teacher):
        # The last operation may have replaced the invite, or signed the student out.
        school.invite_link = token_in(read(teacher.post("/class/invite"))["url"])
        student = school.student()
        fuzzing.fuzz(
            student if role == "student" else teacher, operation, student.id, found, number
        )
        for kind in ("runs", "experiments"):
            for each in read(teacher.get(f"/{kind}")):
                teacher.delete(f"/{kind}/{each['id']}")
        teacher.delete("/class/students")
    return found


def _garble(school: Any) -> fuzzing.Findings:
    found = fuzzing.Findings()
    for api in (school.teacher, school.student()):
        run = api.start(world="vault", steps=FOR_EVER, speed=30)
        for path in (f"/runs/{run}/stream", f"/runs/{run}/stream?format=binary", "/stage/stream"):
            fuzzing.garble(api, path, found)
        api.command(run, "stop")
    return found


def _found(trial: str, found: fuzzing.Findings) -> Row:
    counts = ", ".join(f"{count} × {answer}" for answer, count in sorted(found.answers.items()))
    return _row(trial, counts, found.faults)


def _row(trial: str, happened: str, faults: list[str]) -> Row:
    return trial, happened, "\n".join(dict.fromkeys(faults)) or "none"
