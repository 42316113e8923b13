"""Gridworlds, their exact solutions, and algorithms that learn them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rlcore.gym.registration import register_when_imported
from rlcore.pictured import paint_with
from rlcore.validation import InputError, TrainingError
from rlcore.worlds import PRESETS, World, load, read, save

if TYPE_CHECKING:
    from rlcore.api import rollout, train
    from rlcore.experiments.api import compare, sweep
    from rlcore.grading import grade
    from rlcore.notebook import picture
    from rlcore.solving import solve
    from rlcore.worlds.generators import generate

__all__ = [
    "PRESETS",
    "InputError",
    "TrainingError",
    "World",
    "compare",
    "generate",
    "grade",
    "load",
    "picture",
    "read",
    "rollout",
    "save",
    "solve",
    "sweep",
    "train",
]
_HOMES = {
    "compare": "rlcore.experiments.api",
    "generate": "rlcore.worlds.generators",
    "grade": "rlcore.grading",
    "picture": "rlcore.notebook",
    "solve": "rlcore.solving",
    "sweep": "rlcore.experiments.api",
}

register_when_imported()
paint_with(lambda thing: import_module("rlcore.notebook").show(thing))


def __getattr__(name: str) -> Any:
    # The functions that compute bring in numba, which reading a world has no need to wait for.
    if name in __all__:
        return getattr(import_module(_HOMES.get(name, "rlcore.api")), name)
    raise AttributeError(f"module 'rlcore' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
