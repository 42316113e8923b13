"""Tables and curves as CSV. Every entry is a number, so none can be taken for a formula."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import orjson

from rlcore.mdp.model import MDP

ROWS_AT_A_TIME = 5000  # other threads wait while orjson works


def to_csv(columns: Mapping[str, Any]) -> bytes:
    """From arrays of equal length. A number that is not finite is left blank."""
    arrays = [np.asarray(column) for column in columns.values()]
    lines = [",".join(columns).encode()]
    for first in range(0, len(arrays[0]), ROWS_AT_A_TIME):
        parts = (array[first : first + ROWS_AT_A_TIME].tolist() for array in arrays)
        text = orjson.dumps(list(zip(*parts, strict=True)))
        lines.append(text[2:-2].replace(b"],[", b"\r\n").replace(b"null", b""))
    return b"\r\n".join([*lines, b""])


def records_csv(names: list[str], records: list[dict[str, Any]]) -> bytes:
    return to_csv({name: [record[name] for record in records] for name in names})


def tables_csv(mdp: MDP, tables: Mapping[str, Any]) -> bytes:
    """A line for each state where the agent can stand, from tables in the grid's shape."""
    states = np.flatnonzero(mdp.stands)
    columns: dict[str, Any] = dict(zip(("row", "col"), mdp.cells(states).T, strict=True))
    if mdp.key_colors:
        columns["held"] = states // mdp.n_cells
    for name, table in tables.items():
        if table is None:
            continue
        whole = getattr(table, "layers", table)
        entries = np.reshape(whole, (mdp.n_states, -1))[states]
        names = [name] if table.ndim == 2 else [f"{name}_{move}" for move in mdp.world.moves]
        columns |= zip(names, entries.T, strict=True)
    return to_csv(columns)
