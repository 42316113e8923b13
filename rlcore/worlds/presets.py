"""The built-in worlds. Each shows one thing; their layouts are in `presets.toml`."""

import tomllib
from dataclasses import dataclass
from importlib import resources
from typing import Any


@dataclass(frozen=True)
class Preset:
    name: str
    teaches: str
    source: str
    world: dict[str, Any]
    book: dict[str, Any] | None = None
    """The source's experiment in this world: a study's `entries`, and its budget."""

    def fields(self) -> dict[str, Any]:
        """The preset as the fields of a world file."""
        return {"name": self.name, "description": self.teaches, **self.world}


_text = resources.files(__package__).joinpath("presets.toml").read_text(encoding="utf-8")
PRESETS = {name: Preset(**entry) for name, entry in tomllib.loads(_text).items()}
