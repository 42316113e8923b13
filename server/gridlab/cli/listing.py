"""`gridlab presets` and `gridlab algorithms`."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Table

from rlcore import PRESETS

console = Console(markup=False, highlight=False)


def presets() -> None:
    _print((name, preset.teaches) for name, preset in PRESETS.items())


def algorithms(name: str | None) -> None:
    from rlcore.agents.registry import ALGORITHMS, find_algorithm

    if name is None:
        _print((id, algorithm.summary) for id, algorithm in ALGORITHMS.items())
        return
    algorithm = find_algorithm(name)
    console.print(f"{algorithm.name}: {algorithm.summary}\n\n{algorithm.rule}\n")
    params = algorithm.params.describe()
    _print((param.name, f"{param.help} {param.constraints()}") for param in params)
    console.print(f"\n{algorithm.source}")


def _print(rows: Iterable[tuple[str, str]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    for row in rows:
        table.add_row(*row)
    console.print(table)
