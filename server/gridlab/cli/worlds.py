"""Opening a command's world, and `gridlab convert` and `gridlab generate`."""

import re
import shlex
import sys
from pathlib import Path
from typing import Any

import rlcore
from gridlab.cli.settings import FILE, read_settings
from rlcore.worlds.formats.notes import Note


def open_world(name: str, changes: dict[str, Any]) -> rlcore.World:
    """A preset or a file, with `changes` from `read_settings`. Notes go to standard error."""
    changes = dict(changes)
    choices = changes.pop(FILE, {})
    if name in rlcore.PRESETS:
        if choices:
            raise rlcore.InputError(f"--set {FILE}.… is for files, and {name} is a preset")
        return rlcore.load(name, **changes)
    reading = rlcore.read(name, **choices)
    for note in reading.notes:
        print(f"Note: {note.message}{_alternatives(note)}", file=sys.stderr)
    return rlcore.load(reading.world, **changes)


def _alternatives(note: Note) -> str:
    if not (choice := note.choice):
        return ""
    first, *others = (option.value for option in choice.options if option.value != choice.value)
    return f" (Or --set {', '.join([shlex.quote(f'{FILE}.{choice.id}={first}'), *others])})"


def convert(source: str, target: Path, settings: list[str]) -> None:
    changes, params = read_settings(settings)
    if params:
        raise rlcore.InputError(
            f"convert takes world.NAME or {FILE}.NAME, not {next(iter(params))}"
        )
    rlcore.save(open_world(source, changes), target)


def generate(recipe: dict[str, Any], size: str, target: Path | None, as_json: bool) -> None:
    from rlcore.worlds.formats.writing import WRITERS
    from rlcore.worlds.generators import Recipe

    if not (sides := re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×]\s*(\d{1,9}))?\s*", size)):
        raise rlcore.InputError(f"--size takes a side, as in 21, or ROWSxCOLS, not {size!r}")
    shape = {"rows": int(sides[1]), "cols": int(sides[2])} if sides[2] else {"size": int(sides[1])}
    world, seed = Recipe.parse(recipe | shape).follow()
    if target:
        rlcore.save(world, target)
    if as_json or not target:
        sys.stdout.write(WRITERS["json" if as_json else "ascii"].write(world).decode())
    else:
        print(f"Wrote {world.name}, seed {seed}, to {target}")
