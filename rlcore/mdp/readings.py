"""Under partial sight, a user's table has a row for each observation, as Gymnasium gives them.

Such a table is read as one for a world with a cell for each reading, and then laid on the states.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from rlcore.arrays import Floats, Ints
from rlcore.mdp.build import build_mdp
from rlcore.mdp.model import MDP
from rlcore.mdp.senses import count_signs, reading_chances
from rlcore.mdp.shapes import Readings, as_array, grid_shape
from rlcore.validation import InputError
from rlcore.worlds import World
from rlcore.worlds.moves import Move


def readings_of(mdp: MDP) -> MDP:
    """The world whose states are this one's observations."""
    world = mdp.world
    return _row_of(count_signs(world), tuple(world.moves)) if world.is_hidden else mdp


@lru_cache(8)
def _row_of(cells: int, moves: tuple[Move, ...], symbol: str = ".") -> MDP:
    return Readings(**vars(build_mdp(World(grid=[symbol * cells], moves=list(moves)))))


def read_either[Result](mdp: MDP, given: Any, read: Callable[[MDP], Result]) -> tuple[Result, bool]:
    """What `read` makes of a table, and whether it was by reading. If not, it is by state."""
    if not mdp.world.is_hidden or _is_on_grid(mdp, given):
        return read(mdp), False
    try:
        return read(readings_of(mdp)), True
    except InputError as error:
        if not _has_a_row_a_reading(mdp.world, read):
            with suppress(InputError):
                return read(mdp), False
        seen = f"here a table has a row for each of {count_signs(mdp.world)} observations"
        raise InputError(f"{seen}: {error.message}", error.location) from None


def _has_a_row_a_reading(world: World, read: Callable[[MDP], Any]) -> bool:
    """Whatever is in them: a wall's row may hold anything."""
    with suppress(InputError):
        read(_row_of(count_signs(world), tuple(world.moves), "#"))
        return True
    return False


def _is_on_grid(mdp: MDP, given: Any) -> bool:
    if isinstance(given, Mapping | bytes):
        return False
    return as_array(mdp, given).shape[: len(grid := grid_shape(mdp))] == grid


def spread(world: World, signs: Ints, table: Floats, are_chances: bool = False) -> Floats:
    """Each state's row is that of a true reading. Chances allow for false ones too."""
    return (reading_chances(world) @ table if are_chances else table)[signs]
