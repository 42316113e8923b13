"""Worlds: the model, the presets and loading."""

from rlcore.worlds.loading import WorldLike, load
from rlcore.worlds.presets import PRESETS
from rlcore.worlds.world import World

__all__ = ["PRESETS", "World", "WorldLike", "load"]
