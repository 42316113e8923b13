"""Worlds with keys. Each set of keys held is a *layer*: a whole copy of the grid's states.

`held` is a bit mask over the world's `key_colors`, and so the number of its layer.
"""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlcore.worlds.tiles import Tile


def keys_in(colors: list[str], held: int) -> list[str]:
    return [color for bit, color in enumerate(colors) if held >> bit & 1]


def unlocked(tile: Tile, step_reward: float) -> Tile:
    """What a tile is like once its key is held: a door is floor, and a key pays no more."""
    if tile.kind == "key":
        return replace(tile, kind="floor", reward=step_reward, reward_std=0.0)
    return replace(tile, kind="floor")


class FirstLayer(np.ndarray):
    """A table for no keys held that remembers all `layers`, so that it can be handed back whole.

    Whatever is computed from it has forgotten them.
    """

    layers: NDArray[Any] | None = None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return np.asarray(array)[()]


def first_layer(layers: NDArray[Any]) -> NDArray[Any]:
    if len(layers) == 1:
        return np.asarray(layers[0])
    table: FirstLayer = layers[0].view(FirstLayer)
    table.layers = layers
    return table


def layer_of(table: Any, held: int) -> Any:
    """Another layer of a table, or of each in a dict of them."""
    if isinstance(table, dict):
        return {name: layer_of(each, held) for name, each in table.items()}
    return table.layers[held] if isinstance(table, FirstLayer) else table  # type: ignore[index]


def by_keys(colors: list[str], tables: dict[str, Any]) -> list[dict[str, Any]]:
    """The tables for each set of keys but the empty one."""
    masks = range(1, 1 << len(colors))
    return [{"keys": keys_in(colors, held)} | layer_of(tables, held) for held in masks]
