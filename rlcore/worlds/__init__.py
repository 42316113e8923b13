"""Worlds: the model, the presets and loading."""

from rlcore.worlds.loading import WorldLike, load, read, save
from rlcore.worlds.presets import PRESETS
from rlcore.worlds.world import World

__all__ = ["PRESETS", "World", "WorldLike", "load", "read", "save"]
