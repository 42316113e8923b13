"""The YAML in a lesson's fenced blocks, as plain data that remembers its lines.

Only events are taken from the parser, so no object is ever built. Scalars follow YAML 1.2:
`no` is a word, and `1e-3` is a number.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml

from rlcore.validation import InputError, Location

MAX_DEPTH, MAX_BLOCK_CHARS = 12, 20_000
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_WHOLE = re.compile(r"[-+]?[0-9][0-9_]{0,30}(?<!_)")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,30}(\.[0-9]{0,30})?|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?")


class LessonError(InputError):
    """A fault in a lesson's file, at a line counted from 1."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"line {line}: {message}")
        self.line = line


class Block:
    """`line` is that of its opening fence. With `as_text`, every scalar stays as it was typed."""

    def __init__(self, kind: str, text: str, line: int, as_text: bool = False) -> None:
        self.kind, self.line, self._as_text = kind, line, as_text
        self._lines: dict[Location, int] = {}
        if len(text) > MAX_BLOCK_CHARS:
            raise LessonError(line, f"a block has room for {MAX_BLOCK_CHARS:,} characters")
        self.data: Any = None
        try:
            events = yaml.parse(text, yaml.SafeLoader)
            for index, event in enumerate(e for e in events if isinstance(e, yaml.NodeEvent)):
                if index:
                    raise LessonError(self._line_of(event), "a block holds one YAML document")
                self.data = self._read(event, events, ())
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark if "end" in str(error.problem) else None
            mark = mark or error.problem_mark
            hint = "put quotes round text that has a colon or begins with a symbol"
            message = f"this is not YAML ({error.problem}); indent with spaces, and {hint}"
            raise LessonError(line + 1 + (mark.line if mark else 0), message) from None
        except LessonError:
            raise
        except yaml.YAMLError, ValueError:
            raise LessonError(line, "this block holds a character that is not text") from None

    def line_at(self, location: Location) -> int:
        """The line of the deepest part of that path which the block has."""
        paths = (location[:depth] for depth in range(len(location), 0, -1))
        return next((self._lines[path] for path in paths if path in self._lines), self.line)

    @contextmanager
    def blamed(self, *within: str | int) -> Iterator[None]:
        """Give any InputError the line of the field that it names."""
        try:
            yield
        except LessonError:
            raise
        except InputError as error:
            location = (*within, *error.location)
            key = re.match(r"unknown (?:key|parameter) '(.*?)'", error.message)
            line = self.line_at((*location, key[1]) if key else location)
            named = InputError(error.message, (self.kind, *location))
            raise LessonError(line, str(named)) from None

    def _line_of(self, event: Any) -> int:
        return self.line + 1 + int(event.start_mark.line)

    def _read(self, event: Any, events: Iterator[Any], path: Location) -> Any:
        line = self._line_of(event)
        self._lines.setdefault(path, line)
        if event.anchor or event.tag:
            raise LessonError(line, "anchors, aliases and tags (&, * and !) are not allowed")
        if len(path) > MAX_DEPTH:
            raise LessonError(line, f"this is nested more than {MAX_DEPTH} deep")
        if isinstance(event, yaml.ScalarEvent):
            text = event.value.encode(errors="replace").decode()  # an escape may be a surrogate
            return text if event.style or self._as_text else _scalar(text)
        parts = iter(lambda: _unless_end(next(events)), None)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._read(part, events, (*path, at)) for at, part in enumerate(parts)]
        fields: dict[str, Any] = {}
        for key in parts:
            if not isinstance(key, yaml.ScalarEvent):
                raise LessonError(self._line_of(key), "a key must be a plain name")
            name = key.value.encode(errors="replace").decode()
            if name in fields:
                raise LessonError(self._line_of(key), f"{name!r:.40} is given twice")
            self._lines[*path, name] = self._line_of(key)
            fields[name] = self._read(next(events), events, (*path, name))
        return fields


def _unless_end(event: Any) -> Any:
    return None if isinstance(event, yaml.CollectionEndEvent) else event


def _scalar(text: str) -> Any:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _WHOLE.fullmatch(text):
        return int(text.replace("_", ""))
    return float(text) if _DECIMAL.fullmatch(text) else text
