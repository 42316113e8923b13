"""The built-in lessons. `NN-name.md` has the id `name`, and comes in the order of its number."""

from functools import cache
from pathlib import Path
from typing import Any

from gridlab.lessons.reading import outline

FILES = {
    file.stem.partition("-")[2]: file
    for file in sorted((Path(__file__).parent / "builtin").glob("*.md"))
}


@cache
def outlines() -> list[dict[str, Any]]:
    return [{"id": id} | outline(file.read_bytes()) for id, file in FILES.items()]
