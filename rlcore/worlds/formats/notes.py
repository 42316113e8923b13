"""What a reader assumed, and the choices by which a caller overrules it."""

from collections.abc import Mapping
from dataclasses import dataclass

from rlcore.validation import InputError, unknown
from rlcore.worlds.world import World

CHOICES = (
    "boxes", "coordinates", "direction", "ends", "lines", "margin", "maze", "padding", "scenario",
    "slippery", "version", "wall", "wide",
)  # fmt: skip
MAX_MAZES = 50  # to choose from, in one file
SYMBOL_CHOICE = "symbol_"  # followed by the symbol


@dataclass(frozen=True)
class Option:
    value: str
    label: str


@dataclass(frozen=True)
class Choice:
    id: str
    value: str
    options: list[Option]


@dataclass(frozen=True)
class Note:
    """Something assumed or left out. With a `choice`, it can be read another way."""

    code: str
    message: str
    choice: Choice | None


@dataclass(frozen=True)
class Reading:
    world: World
    format: str
    notes: list[Note]


@dataclass(frozen=True)
class Meaning:
    """What a file's legend says of a symbol. There is no `kind` if its words are not known."""

    kind: str | None
    reward: float | None = None
    color: str | None = None


class Notes:
    """Gathers the notes of one reading, and holds the caller's choices and the file's legend."""

    def __init__(self, choices: Mapping[str, object]) -> None:
        for name in choices:
            if name not in CHOICES and not name.startswith(SYMBOL_CHOICE):
                raise InputError(unknown("choice", name, CHOICES))
        self.choices = {name: str(value) for name, value in choices.items()}
        self.legend: dict[str, Meaning] = {}
        self.made: list[Note] = []

    def named_symbols(self) -> list[str]:
        """Those that the legend or the caller gives a meaning."""
        chosen = [name for name in self.choices if name.startswith(SYMBOL_CHOICE)]
        return [*self.legend, *(name.removeprefix(SYMBOL_CHOICE) for name in chosen)]

    def add(self, code: str, message: str) -> None:
        self.made.append(Note(code, message, None))

    def choose(self, id: str, message: str, options: Mapping[str, str], default: str) -> str:
        """The caller's choice, or else the default. Its label fills the `{}` in `message`."""
        value = self.choices.get(id, default)
        if value not in options:
            allowed = " or ".join(map(repr, options))
            raise InputError(f"for this file {id} can be {allowed}, not {value[:40]!r}")
        choice = Choice(id, value, [Option(*option) for option in options.items()])
        code = "symbol" if id.startswith(SYMBOL_CHOICE) else id
        text = message.replace("{}", options[value], 1)
        self.made.append(Note(code, text, choice if len(options) > 1 else None))
        return value

    def choose_maze(self, lines: list[int]) -> int:
        """Which of the mazes that begin on these lines is meant, counting from 0."""
        if len(lines) == 1:
            return 0
        labels = {str(count): f"the one at line {line}" for count, line in enumerate(lines, 1)}
        return int(self.choose("maze", "There are several mazes: read {}.", labels, "1")) - 1
