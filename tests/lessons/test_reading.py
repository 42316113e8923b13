"""A teacher's file: read as meant, or refused with the line at fault."""

import re
from pathlib import Path

import pytest

from gridlab.lessons.reading import MAX_BYTES, read_lesson
from rlcore import InputError

TOUR = (Path(__file__).parent / "tour.md").read_bytes()
CLIFF = "world: cliff\nalgorithm: sarsa"


def lesson(text="", **blocks):
    """The first block's fence is on line 3."""
    fenced = "".join(f"```{kind}\n{body}\n```\n" for kind, body in blocks.items())
    return f"# Title\n## Step\n{fenced}{text}".encode()


def test_the_text_after_a_run_is_kept_back():
    step = read_lesson(TOUR).steps[2]
    assert '<td class="to-right">−1</td>' in step.text
    assert step.notice == "<p>It takes 13 steps.</p>\n"
    assert (step.predict.options, step.run.speed) == (["Yes", "No"], 100_000)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + TOUR,
        TOUR.replace(b"\n", b"\r\n"),
        TOUR.replace(b"\n", b"\r"),
        TOUR.rstrip(),
        TOUR.replace(b"```setup", b"```yaml Setup"),
        re.sub(b"(episodes:|#) ", "\\1\N{NO-BREAK SPACE}".encode(), TOUR),
    ],
    ids=["bom", "crlf", "cr", "no last newline", "yaml", "no-break space"],
)
def test_however_it_was_saved(saved):
    assert read_lesson(saved) == read_lesson(TOUR)


def test_nothing_in_it_runs_or_is_fetched():
    text = (
        "<script>alert(1)</script>\n\n<img src=x onerror=alert(1)> [a](javascript:alert(1)) "
        '![<b>far</b>](//example.org/a.png) [b](https://example.org "\\" onclick=\\"x")\n\n'
        '```js" onclick="x\nalert(1)\n```\n'
    )
    html = read_lesson(lesson(text)).steps[0].text
    for danger in ("<script", "<img", "<b>", 'href="javascript', 'onclick="', "a.png"):
        assert danger not in html
    assert "&lt;script&gt;" in html
    assert 'rel="noopener noreferrer"' in html


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (b"", 1, "begins with its title"),
        (b"# Title\n\nWords.", 1, "no steps"),
        (b"# Title\n```setup\n```\n## Step", 2, "belongs in a step"),
        ("# Title\n## Café".encode("cp1252"), 2, "not UTF-8"),
        (b"# Title\n" + b"## Step\n" * 41, 42, "40 steps"),
        (lesson("```setup\nworld: cliff\n\n## Next"), 3, "no closing"),
        (lesson(setpu=CLIFF), 3, "is it 'setup'"),
        (lesson(rnu="to: end"), 3, "is it 'run'"),
        (lesson(setup=f"{CLIFF}\nsede: 1"), 6, "nearest known one is 'seed'"),
        (lesson(setup=f"{CLIFF}\nworld: maze"), 6, "given twice"),
        (lesson(setup=f"{CLIFF}\nparams:\n  alpha: 7"), 7, "params.alpha"),
        (lesson(setup=f"{CLIFF}\nparams:\n  alpha: 1\n  epsilom: 0"), 8, "epsilon"),
        (lesson(setup=f"{CLIFF}\nlayer: heat"), 6, "not one of value"),
        (lesson(setup=f"{CLIFF}\ncell: [9, 9]"), 6, "outside the grid"),
        (lesson(setup="world: README.md\nplay: true"), 4, "unknown preset"),
        (lesson(setup="world: cliff"), 3, "name an `algorithm`"),
        (lesson(setup="world: &a cliff\nseed: *a"), 4, "aliases"),
        (lesson(setup="world: !!python/object:rlcore.World {}"), 4, "tags"),
        (lesson(setup="world: " + "[" * 5000), 4, "nested"),
        (lesson(predict="options: [a, b]\nquestion: Well: which?"), 5, "quotes"),
        (lesson(predict="question: Q\noptions: [a, b]\nanswer: c"), 6, "one of the options"),
        (lesson(run="steps: 1"), 3, "no step so far"),
        (lesson(setup=CLIFF, run="steps: 1\nto: end"), 7, "give one of"),
        (lesson(setup=CLIFF, run="steps: 1\nset_world: maze"), 9, "cannot change"),
        (lesson(setup=CLIFF, matrix=""), 7, "8 states"),
        (lesson(compare="world: cliff\nentries:\n- sarsa\n- sarsaa"), 7, "sarsaa"),
        (lesson(check="- {of: steps, is: 1}\n- {of: steps}"), 5, "needs `is`"),
        (lesson(check="- {of: 'len(steps)', is: 1}"), 4, "check.0.of"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_line(content, line, words):
    with pytest.raises(InputError, match=f"^line {line}: ") as caught:
        read_lesson(content)
    assert words in str(caught.value)


def test_a_file_that_is_too_large():
    with pytest.raises(InputError, match="room for"):
        read_lesson(lesson("a" * MAX_BYTES))
