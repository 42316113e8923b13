"""Reading `--set NAME=VALUE`."""

import json
from typing import Any

from rlcore import InputError
from rlcore.agents.settings import Params
from rlcore.worlds.world import vary

FILE = "file"


def read_settings(settings: list[str]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The world's changes and the algorithm's parameters. Dots nest: `world.legend.G.reward=5`.

    Choices in reading a file, as in `file.wall=0`, are kept in the changes for `open_world`.
    """
    fields: dict[str, Any] = {"world": {}}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals or name.strip() in ("", "world", FILE):
            raise InputError(f"--set takes NAME=VALUE, as in world.slip=0.1, not {setting!r}")
        value, keys = read_value(text), name.strip().split(".")
        if keys[0] == FILE:
            value, keys = text, ["world", FILE, ".".join(keys[1:])]
        for key in reversed(keys):
            value = {key: value}
        fields = vary(fields, value)
    return fields.pop("world"), fields


def as_declared(params: dict[str, Any], model: type[Params]) -> dict[str, Any]:
    """Read the texts that mean more to their own parameter: `32,32` as widths, `none` as null."""
    read = dict(params)
    for param in model.describe():
        if not isinstance(text := params.get(param.name), str):
            continue
        if param.blank and text.lower() == "none":
            read[param.name] = None
        elif param.type == "widths":
            read[param.name] = [read_value(part) for part in text.split(",")]
    return read


def read_value(text: str) -> Any:
    """JSON, or else the text itself."""
    try:
        return json.loads(text)
    except ValueError, RecursionError:
        return text.strip()
