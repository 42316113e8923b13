"""A world for each feature, and a few worlds that have them all between them."""

from typing import Literal, get_args, get_origin

import rlcore
from rlcore.worlds.moves import Move
from rlcore.worlds.tiles import Kind, LegendEntry

PLAIN = {"grid": ["S..", ".#.", "..G"]}


def _with_tile(**tile):
    """It lies next to the start, where even a short run meets it."""
    return {"grid": ["Sx.", "x#e", "..G"], "legend": {"x": tile, "e": {}}}


_RULES = {
    "words": {"name": "=1+1 <b>$x^$</b> 迷路", "description": 'Two\n"lines"', "format": 1},
    "fences": {"fences": [[0, 0, "right"], [1, 2, "down"]]},
    "one move": {"moves": ["right"]},
    "only stay": {"moves": ["stay"]},
    "nine moves": {"moves": list(get_args(Move)), "slip": 0.2},
    "free steps": {"step_reward": 0, "gamma": 1},
    "paying loop": {"step_reward": 1, "gamma": 1},
    "no rewards": {"step_reward": 0, "legend": {"G": {"reward": 0}}},
    "huge rewards": {"step_reward": -1e9, "legend": {"G": {"reward": 1e9}}},
    "bumps": {"bump_reward": -5},
    "slip": {"slip": 0.3},
    "slip to others": {"slip": 1, "slip_to": "others"},
    "pay on exit": {"terminals_pay": "on_exit"},
    "gamma 0": {"gamma": 0},
    "gamma 1": {"gamma": 1},
    "one step": {"max_steps": 1},
    "changes": {
        "changes": [
            {"at_step": 5, "grid": ["#S.", "##.", "G.."]},
            {"at_step": 30, "grid": ["C.H", ".#.", "G#S"]},
        ]
    },
    "sees walls": {"observation": "walls"},
    "noisy sight": {"observation": "walls", "sensor_noise": 0.2},
    "blind": {"observation": "none"},
    "no goal": {"grid": ["S..", ".#.", "..."]},
    "no way out": {"grid": ["S.#", ".#.", "#.G"], "gamma": 1},
    "no start": {"grid": ["...", ".#.", "..G"]},
    "one cell": {"grid": ["S"]},
    "two starts": {"grid": ["S..", ".#.", "S.G"]},
}
_TILES = {
    "hole": {"kind": "pit"},
    "cliff": {"kind": "cliff"},
    "portal": {"kind": "portal", "to": "e", "reward": 2},
    "noisy reward": {"reward": 1, "reward_std": 2},
    "ice": {"slip": 0.5},
    "mirror": {"mirrored": True},
    "wind": {"wind": ["down", [0.5, 0.3, 0.2]]},
}
_KEYS = {
    "k": {"kind": "key", "reward": 1},
    "d": {"kind": "door"},
    "r": {"kind": "key", "color": "red"},
}

SINGLE = {name: PLAIN | rules for name, rules in _RULES.items()}
SINGLE |= {name: _with_tile(**tile) for name, tile in _TILES.items()}
SINGLE["keys"] = {"grid": ["Sk.", "r#d", ".dG"], "legend": _KEYS}

_LEGEND = _KEYS | {name[0]: tile for name, tile in _TILES.items()} | {"e": {}}
_CROWDED = {"grid": ["SkimH", "rnw#d", "CpSeG"], "legend": _LEGEND, "max_steps": 12}
_LATER = {"changes": [{"at_step": 5, "grid": ["#kimG", "rSw.d", "Cp#eH"]}]}

COMBINED = {
    "everything": _CROWDED
    | _LATER
    | _RULES["words"]
    | _RULES["fences"]
    | _RULES["nine moves"]
    | {"gamma": 1, "bump_reward": -5, "step_reward": -2, "terminals_pay": "on_exit"},
    "fog": _CROWDED | _LATER | _RULES["noisy sight"] | {"slip": 0.1, "slip_to": "others"},
    "nothing": {"grid": ["S"], "moves": ["right"], "gamma": 0, "observation": "none"},
}


def required():
    """Read from the models, so that a new field, kind, move or choice needs a world here."""
    wanted = {f"kind {kind}" for kind in get_args(Kind)} | {f"move {m}" for m in get_args(Move)}
    wanted |= {f"tile {name}" for name in LegendEntry.model_fields}
    for name, field in rlcore.World.model_fields.items():
        is_choice = get_origin(field.annotation) is Literal
        wanted |= {f"{name} {each}" for each in get_args(field.annotation)} if is_choice else {name}
    return wanted | {"gamma 0", "gamma 1", "1 moves", "9 moves", "1 cells", "no goal"}


def features(fields):
    """Those that a world puts to use: a default, or a tile that is not in the grid, is none."""
    world = rlcore.load(fields)
    tiles = world.tiles()
    found = {f"kind {tile.kind}" for tile in tiles.values()} | {f"move {m}" for m in world.moves}
    for symbol in tiles.keys() & world.legend.keys():
        found |= {f"tile {name}" for name in world.legend[symbol].model_dump()}
    found |= set(world.model_dump(exclude_defaults=True))
    found |= {f"{name} {value}" for name, value in world if isinstance(value, str | int)}
    found |= {f"gamma {world.gamma:g}", f"{len(world.moves)} moves", f"{world.n_states} cells"}
    return found if "kind goal" in found else found | {"no goal"}
