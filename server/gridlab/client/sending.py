"""Users' worlds and tables as JSON."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import orjson
from pydantic import BaseModel

from rlcore import PRESETS, InputError, World, load
from rlcore.worlds import WorldLike


class Environment(Protocol):
    """One of Gymnasium's, which is not imported for this."""

    @property
    def unwrapped(self) -> Any: ...


def world_of(world: WorldLike | Environment) -> str | World:
    """A file or dict is read here. A preset's name or a saved id is the server's to look up."""
    if hasattr(world, "unwrapped"):
        if isinstance(own := getattr(world.unwrapped, "world", None), World):
            return own
        remedy = "name the world that it matches, such as 'cliff' or 'frozen_lake'"
        raise InputError(f"{type(world.unwrapped).__name__} is not rlcore's: {remedy}", ("world",))
    if not isinstance(world, str):
        return load(world)
    is_name = world in PRESETS or (world.isalnum() and not Path(world).exists())
    return world if is_name else load(world)


def copy_of(table: Any) -> Any:
    """A table as it stands now, in types that JSON has, or arrays."""
    if hasattr(table, "detach"):  # torch, which is not imported for this
        table = table.detach().cpu().double().numpy()
    if isinstance(table, Mapping):
        # One call takes all the items, so that a dict may grow meanwhile in another thread.
        return {str(key): copy_of(entry) for key, entry in list(table.items())}
    if isinstance(table, list | tuple):
        return [copy_of(entry) for entry in table]
    if isinstance(table, float):
        return "-inf" if table == -np.inf else table  # JSON has no number to rule an action out
    if hasattr(table, "__array__"):
        # Tables from rlcore, in a world with keys, have all their layers behind the first.
        layers = getattr(table, "layers", None) if isinstance(table, np.ndarray) else None
        return np.array(table if layers is None else layers)
    return table


def tabulator(world: World) -> Callable[[Any], Any]:
    """Turns a function of the observation into a table, by asking it wherever the agent acts."""
    from rlcore.mdp.build import build_mdp  # these bring in numba
    from rlcore.mdp.policies import tabulate

    return partial(tabulate, build_mdp(world))


def to_wire(body: Any) -> bytes:
    try:
        return orjson.dumps(body, default=_plain)
    except orjson.JSONEncodeError as failure:
        raise InputError(f"this cannot be sent: {failure.__cause__ or failure}") from None


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return orjson.Fragment(value.model_dump_json())
    if isinstance(value, np.ndarray | np.generic):
        kind = value.dtype.kind
        is_usual = kind in "iub" or (kind == "f" and not np.any(value == -np.inf))
        return value.tolist() if is_usual else copy_of(value.tolist())
    if isinstance(value, range):
        return list(value)
    if isinstance(value, os.PathLike):
        raise TypeError(f"{value} is a path, and the server reads no files")
    if isinstance(value, float):
        return float(value)
    raise TypeError(f"a {type(value).__name__} is neither a table nor a number")
