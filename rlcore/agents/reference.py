"""The reference page, from what the algorithms say of themselves.

python -m rlcore.agents.reference > docs/reference.md
"""

from collections.abc import Iterator
from itertools import groupby

from rlcore.agents.algorithm import Algorithm
from rlcore.agents.registry import ALGORITHMS


def page() -> str:
    lines = ["# Algorithm reference", "", "Written by `python -m rlcore.agents.reference`."]
    for family, members in groupby(ALGORITHMS.values(), lambda algorithm: algorithm.family):
        lines += ["", f"## {family}"]
        for algorithm in members:
            lines += _section(algorithm)
    return "\n".join(lines)


def _section(algorithm: Algorithm) -> Iterator[str]:
    yield f"\n### `{algorithm.id}`\n"
    yield f"{algorithm.name}. {algorithm.summary} Source: {algorithm.source}.\n"
    yield f"```\n{algorithm.rule}\n```\n"
    yield "| Parameter | Meaning |\n|---|---|"
    for param in algorithm.params.describe():
        yield f"| `{param.name}` | {param.help} {param.constraints()} |"


if __name__ == "__main__":
    print(page())
