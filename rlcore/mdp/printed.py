"""Arrays as NumPy and torch print them."""

import json
import re
from typing import Any

from rlcore.validation import InputError

_CALL = re.compile(r"[^\[{]{0,500}?\b(?:array|tensor)\(\s*(?=\[)")
_TOKEN = re.compile(r"""[\[\]]|'[^'\n]*'|"[^"\n]*"|[^\s,\[\]]+""")


def unwrapped(text: str) -> str:
    """The lists inside `array(...)` or `tensor(...)`, less any title; other text as it is."""
    call = _CALL.match(text) if text.count("([") == 1 else None
    return text[call.end() : text.rfind("]") + 1 or None] if call else text


def read_printed(text: str) -> list[Any] | None:
    """Nested lists, with or without commas, or several in a row. None if it is something else."""
    if not text.lstrip().startswith("["):
        return None
    if "..." in text:
        remedy = "save the table with numpy.save or numpy.savetxt"
        raise InputError(f'it was printed with "..." in place of some entries: {remedy}')
    try:
        joined = ",".join(map(_as_json, _TOKEN.findall(text)))
        lists: list[Any] = json.loads(f"[{joined.replace('[,', '[').replace(',]', ']')}]")
    except ValueError, RecursionError:
        return None
    return lists[0] if len(lists) == 1 else lists


def _as_json(token: str) -> str:
    if token in ("[", "]"):
        return token
    if token[0] in "'\"":
        return json.dumps(token[1:-1])
    return "null" if token in ("None", "null") else json.dumps(float(token))
