"""Gridlab's own file: the world as JSON."""

import json
from typing import Any

from rlcore.validation import InputError
from rlcore.worlds.world import MAX_SIDE, World

# More commas and brackets than the largest world has, with every fence and a grid of commas.
MAX_PUNCTUATION = 10 * MAX_SIDE**2


def parse_json(text: str) -> dict[str, Any]:
    if sum(map(text.count, ",[{")) > MAX_PUNCTUATION:
        raise InputError(f"the JSON holds more than a world of {MAX_SIDE} x {MAX_SIDE} can")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid JSON: {error}") from None
    if not isinstance(fields, dict):
        raise InputError('a world is a JSON object with a "grid"')
    return fields


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write_json(world: World) -> bytes:
    """Every field on a line of its own, and the grid row under row."""
    lines = []
    for key, value in world.model_dump().items():
        text = compact(value) if key == "fences" else json.dumps(value, ensure_ascii=False)
        if key == "grid":
            text = "[\n    " + ",\n    ".join(map(compact, value)) + "\n  ]"
        lines.append(f'  "{key}": {text}')
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
