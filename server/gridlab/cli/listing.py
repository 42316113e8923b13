"""`gridlab presets` and `gridlab algorithms`."""

import json
from collections.abc import Iterable

from rich.console import Console
from rich.table import Table

from rlcore import PRESETS
from rlcore.agents.settings import ParamInfo

console = Console(markup=False, highlight=False)


def presets() -> None:
    _print((name, preset.teaches) for name, preset in PRESETS.items())


def algorithms(name: str | None) -> None:
    from rlcore.agents.registry import ALGORITHMS, find_algorithm

    if name is None:
        _print(((id, each.family, each.summary) for id, each in ALGORITHMS.items()), labels=2)
        return
    algorithm = find_algorithm(name)
    console.print(f"{algorithm.name}: {algorithm.summary}\n\n{algorithm.rule}\n")
    params = algorithm.params.describe()
    _print((param.name, _described(param)) for param in params)
    console.print(f"\n{algorithm.source}")


def _described(param: ParamInfo) -> str:
    words = [param.help, param.constraints()]
    if param.blank:
        words.append(f"If null: {param.blank}.")
    if param.only_with:
        needs = (
            f"{name}={each if isinstance(each, str) else json.dumps(each)}"
            for name, values in param.only_with.items()
            for each in values
        )
        words.append(f"Only with {' or '.join(needs)}.")
    return " ".join(words)


def _print(rows: Iterable[tuple[str, ...]], labels: int = 1) -> None:
    """The first `labels` columns are never wrapped."""
    table = Table.grid(padding=(0, 2))
    for column in range(labels):
        table.add_column(style=None if column else "bold", no_wrap=True)
    for row in rows:
        table.add_row(*row)
    console.print(table)
