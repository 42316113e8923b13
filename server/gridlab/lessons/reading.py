"""A lesson's file, split into its steps. Nothing is trained or played."""

import difflib
import re
from collections.abc import Iterator
from typing import Any

from markdown_it.token import Token

from gridlab.lessons.blocks import Block, LessonError
from gridlab.lessons.model import Lesson, LessonStep
from gridlab.lessons.prose import plain, to_html, tokens_of
from gridlab.lessons.staging import Stagehand
from rlcore import InputError

MAX_BYTES, MAX_STEPS, MAX_TITLE = 200_000, 40, 200
KINDS = ("setup", "predict", "run", "compare", "matrix", "check")


def read_lesson(content: bytes) -> Lesson:
    """Or raise an InputError that names the line at fault."""
    opening, *sections = _split(content)
    stagehand = Stagehand()
    steps = [_step(section, stagehand) for section in sections]
    return Lesson(title=_title(opening), summary=to_html(opening[3:]), steps=steps)


def outline(content: bytes) -> dict[str, Any]:
    """What a list shows of it. No block is read."""
    opening, *sections = _split(content)
    return {"title": _title(opening), "summary": to_html(opening[3:]), "steps": len(sections)}


def _split(content: bytes) -> list[list[Token]]:
    """The title with its summary, then each step."""
    # On some keyboards, a space typed just after # comes out as a no-break one.
    tokens = tokens_of(decode(content).replace("#\N{NO-BREAK SPACE}", "# ") + "\n")
    if not tokens or (tokens[0].type, tokens[0].tag) != ("heading_open", "h1"):
        line = _line(tokens[0]) if tokens else 1
        raise LessonError(line, "a lesson begins with its title, as in `# Discounting`")
    opening, *sections = _sections(tokens)
    for token in opening:
        if kind := _kind(token):
            raise LessonError(_line(token), f"a {kind} block belongs in a step, after `## Heading`")
    if not sections:
        raise LessonError(_line(tokens[0]), "it has no steps; each begins with `## Heading`")
    if len(sections) > MAX_STEPS:
        raise LessonError(_line(sections[MAX_STEPS][0]), f"a lesson has room for {MAX_STEPS} steps")
    return [opening, *sections]


def decode(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise InputError(f"a lesson's file has room for {MAX_BYTES:,} bytes")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise LessonError(line, "this is not UTF-8 text; save it as Markdown, in UTF-8") from None


def _line(token: Token) -> int:
    return (token.map or [0])[0] + 1


def _sections(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each begins with the three tokens of its heading."""
    begun = 0
    for at, token in enumerate(tokens):
        if (token.type, token.tag, token.level) == ("heading_open", "h2", 0):
            yield tokens[begun:at]
            begun = at
    yield tokens[begun:]


def _title(section: list[Token]) -> str:
    title = plain(section[1]).strip()
    if not 0 < len(title) <= MAX_TITLE:
        raise LessonError(_line(section[0]), f"a heading has 1 to {MAX_TITLE} characters")
    return title


def _kind(token: Token) -> str | None:
    """Which block it is, if it is one. Any other fence is code to be shown."""
    words = token.info.lower().removeprefix("yaml").split() if token.type == "fence" else []
    if not words:
        return None
    if words[0] not in KINDS:
        jumbled = [kind for kind in KINDS if sorted(kind) == sorted(words[0])]
        for near in jumbled or difflib.get_close_matches(words[0][:20], KINDS, n=1, cutoff=0.8):
            raise LessonError(_line(token), f"unknown block {words[0]!r:.40}; is it {near!r}?")
        return None
    if token.level:
        raise LessonError(_line(token), f"a {words[0]} block cannot be inside a list or a quote")
    first, end = token.map or (0, 0)
    if end - first != token.content.count("\n") + 2 or re.search("(?m)^```", token.content):
        raise LessonError(_line(token), f"this {words[0]} block has no closing {token.markup}")
    return words[0]


def _step(section: list[Token], stagehand: Stagehand) -> LessonStep:
    blocks: dict[str, Block] = {}
    places: dict[str, int] = {}  # how much prose comes before each block
    prose: list[Token] = []
    for token in section[3:]:
        if not (kind := _kind(token)):
            prose.append(token)
        elif kind in blocks:
            raise LessonError(_line(token), f"a step has one {kind} block; begin another step")
        else:
            text = token.content.replace("\N{NO-BREAK SPACE}", " ")
            blocks[kind] = Block(kind, text, _line(token), as_text=kind == "predict")
            places[kind] = len(prose)
    curtain = next((places[k] for k in ("run", "compare", "predict") if k in places), len(prose))
    return LessonStep(
        title=_title(section),
        line=_line(section[0]),
        text=to_html(prose[:curtain]),
        notice=to_html(prose[curtain:]),
        **stagehand.stage(blocks),
    )
