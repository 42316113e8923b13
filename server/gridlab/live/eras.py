"""Telling clients which world and parameters are in force."""

import zlib
from typing import Any
from weakref import WeakKeyDictionary

from gridlab.encoding import to_json
from rlcore.runs.events import Era
from rlcore.runs.spec import Spec

FIRST = "0"

_names: WeakKeyDictionary[Era, str] = WeakKeyDictionary()


def name_of(spec: Spec, era: Era) -> str:
    """Made from its content, so that a replay or a fork calls it the same."""
    if (name := _names.get(era)) is None:
        is_first = era.params == spec.params and era.world == spec.world
        name = _names[era] = FIRST if is_first else f"{zlib.crc32(to_json(vars(era))):08x}"
    return name


def describe(spec: Spec, step: int) -> dict[str, Any]:
    era = spec.era_at(step)
    name = name_of(spec, era)
    return {"era": name, "present": None if name == FIRST else vars(era)}
