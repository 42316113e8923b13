"""What an agent with partial sight gets in place of its state.

Each state shows a *sign*: a bit for each blocked side (up 1, right 2, down 4, left 8), or always 0
to an agent that sees nothing. A *reading* is a sign after noise. With a history of k, the
observation stands for a *window*: the last k readings, and the actions between them. Far fewer
windows occur than could, so they are numbered as they are met, after the bare readings.
"""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints, Records
from rlcore.chance import Stream, uniform
from rlcore.kernels import inline, subroutine
from rlcore.mdp.model import MDP
from rlcore.mdp.movement import open_ways
from rlcore.validation import InputError
from rlcore.worlds import World
from rlcore.worlds.moves import MOVES, Direction

SIDES: tuple[Direction, ...] = ("up", "right", "down", "left")
MAX_WINDOWS = 2**20
KEPT_VISITS = 8
BEGINS, ENDS = -1, -2  # in place of an action: an episode's first look, and its last

# The fields that the environment's clock has for `look`.
GAZE = ("reading", "past", "seen", "saw")
_SLOT = np.dtype([("code", "i8"), ("row", "i8")])


class Senses(NamedTuple):
    signs: Ints  # [S]; empty with full sight
    n_signs: int
    noise: float
    base: int  # `past` has a digit in this base for each earlier reading and action
    span: int  # one more than the largest `past`; 1 with no history
    slots: Records  # a hash table from a window's code to its observation
    used: Ints  # [1] how many observations have a meaning
    places: Ints  # [observations] the state where each was last seen
    visits: Ints  # [S, KEPT_VISITS] the latest observations in each state; no rows with no history


def count_signs(world: World) -> int:
    return 1 << len(SIDES) if world.observation == "walls" else 1


def signs_of(mdp: MDP) -> Ints:
    """[S] Walls, fences, edges and shut doors all look the same."""
    signs = np.zeros(mdp.n_states, np.uint8)
    if mdp.world.observation == "walls":
        blocked = ~open_ways(mdp.world, mdp.cells_of("wall", "door"))
        for bit, side in enumerate(SIDES):
            signs |= (blocked >> MOVES.index(side) & 1).astype(np.uint8) << bit
    return signs


def noise_of(world: World) -> float:
    return world.sensor_noise if world.observation == "walls" else 0.0


def reading_chances(world: World) -> Floats:
    """[signs, signs] The chance of each reading, given the sign."""
    signs, noise = np.arange(count_signs(world)), noise_of(world)
    flips = np.bitwise_count(signs[:, None] ^ signs)
    return np.asarray(noise**flips * (1 - noise) ** (len(SIDES) - flips))


def tells_apart(mdp: MDP, policy: Floats) -> bool:
    """Whether a policy by state differs between states that show the same sign."""
    if not mdp.world.is_hidden:
        return False
    signs, example = signs_of(mdp)[mdp.acting], np.zeros(count_signs(mdp.world), int)
    example[signs] = mdp.acting
    return not np.allclose(policy[example[signs]], policy[mdp.acting])


def count_observations(mdp: MDP, history: int = 1) -> int:
    """The rows that a learner's table needs. With a history, that includes room for edits."""
    if not mdp.world.is_hidden:
        return mdp.n_states
    outcomes, n_signs = mdp.outcomes, count_signs(mdp.world)
    total, ways = float(n_signs), mdp.acts.astype(np.float64)  # [S] the walks from each state
    for length in range(2, history + 1):
        ahead = np.append(ways, (0, 0))[outcomes.next_state]
        ways = np.diff(np.append(0, ahead.cumsum())[outcomes.first[:: mdp.n_actions]])
        possible = n_signs * (n_signs * mdp.n_actions) ** (length - 1)
        total += possible if noise_of(mdp.world) else min(possible, 2 * ways.sum())
        if total > MAX_WINDOWS or (n_signs * mdp.n_actions + 1) ** length >= 2**62:
            message = f"too many different histories can occur here; the most is {length - 1}"
            raise InputError(message, ("params", "history"))
    return int(total)


def make_senses(mdp: MDP, history: int = 1) -> Senses:
    if not mdp.world.is_hidden:
        return FULL_SIGHT
    signs, n_signs, rows = signs_of(mdp), count_signs(mdp.world), count_observations(mdp, history)
    base, remembered = n_signs * mdp.n_actions + 1, signs if history > 1 else signs[:0]
    return Senses(
        signs=signs,
        n_signs=n_signs,
        noise=noise_of(mdp.world),
        base=base,
        span=base ** (history - 1),
        slots=np.zeros(1 << (3 * rows // 2).bit_length() if history > 1 else 0, _SLOT),
        used=np.array([n_signs]),
        places=np.full(rows, mdp.acts.argmax(), np.int32),
        visits=np.repeat(remembered[:, None].astype(np.int32), KEPT_VISITS, axis=1),
    )


def adapted(senses: Senses, mdp: MDP) -> Senses:
    """The same senses and windows in a changed world."""
    if not len(senses.signs):
        return senses
    return senses._replace(signs=signs_of(mdp), noise=noise_of(mdp.world))


FULL_SIGHT = Senses(
    np.zeros(0, np.uint8),
    *(0, 0.0, 0, 1),
    np.zeros(0, _SLOT),
    np.zeros(1, np.int64),
    np.zeros(0, np.int32),
    np.zeros((0, KEPT_VISITS), np.int32),
)


@subroutine
def look(senses: Senses, gaze: np.void, stream: Stream, state: int, action: int) -> int:
    """The observation on reaching a state by an action."""
    past = 0
    if action >= 0:
        digit = 1 + action * senses.n_signs + gaze["reading"]
        past = (gaze["past"] * senses.base + digit) % senses.span
    reading = read(senses.signs[state], senses.noise, stream)
    seen = _number(senses, past, reading) if past else reading
    if action != BEGINS:
        gaze["saw"] = gaze["seen"]
    gaze["reading"], gaze["past"], gaze["seen"] = reading, past, seen
    if action != ENDS:
        senses.places[seen] = state
        if len(senses.visits):
            for index in range(KEPT_VISITS - 1, 0, -1):
                senses.visits[state, index] = senses.visits[state, index - 1]
            senses.visits[state, 0] = seen
    return seen


@inline
def read(sign: int, noise: float, stream: Stream) -> int:
    reading = np.int64(sign)
    if noise:
        for bit in range(len(SIDES)):
            reading ^= np.int64(uniform(stream) < noise) << bit
    return int(reading)


@inline
def _number(senses: Senses, past: int, reading: int) -> int:
    """Should edits to the world use up all the numbers, a new window counts as its last reading."""
    code, mask = past * senses.n_signs + reading, len(senses.slots) - 1
    place = np.int64(np.uint64(code) * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(40)) & mask
    while senses.slots[place]["code"] != code:
        slot = senses.slots[place]
        if slot["code"]:
            place = (place + 1) & mask
        elif senses.used[0] < len(senses.places):
            slot["code"], slot["row"] = code, senses.used[0]
            senses.used[0] += 1
        else:
            return reading
    return int(senses.slots[place]["row"])
