"""Compile a World into an MDP: apply the rules of movement to every cell and settle the rewards."""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints, Records
from rlcore.kernels import inline, kernel
from rlcore.mdp.keys import keys_in, unlocked
from rlcore.mdp.model import KINDS, MDP, Outcomes
from rlcore.mdp.movement import (
    BUMPED,
    FELL,
    JUMPED,
    STAY,
    Attempt,
    attempts,
    open_ways,
    travel,
)
from rlcore.validation import InputError
from rlcore.worlds import World
from rlcore.worlds.moves import OFFSETS, Move
from rlcore.worlds.tiles import Tile

MAX_OUTCOMES = 32_000_000

GOAL, PIT, CLIFF, PORTAL = map(KINDS.index, ("goal", "pit", "cliff", "portal"))
_ATTEMPT = np.dtype([(name, "f8" if name == "chance" else "i4") for name in Attempt._fields])
_PAY = np.dtype([("mean", "f8"), ("std", "f8")])
_TILE = np.dtype(
    [("leaving", _PAY), ("entering", _PAY), ("kind", "i4"), ("exit", "i4"), ("key_bit", "i4")]
)


class _Layout(NamedTuple):
    """A world as arrays. T counts the symbols in use, and keys and doors a second time."""

    tile_of: Ints  # [S] indices into `tiles`
    tiles: Records  # [T]
    first_attempt: Ints  # [T * A + 1]
    attempts: Records
    ways: Ints  # [S]
    strides: Ints  # [9] the change of state that each move makes
    starts: Ints
    n_cells: int
    bump_reward: float  # NaN if the world has none
    ends_on_entry: bool


def build_mdp(world: World) -> MDP:
    if (n_pairs := world.n_states * len(world.moves)) > MAX_OUTCOMES:
        raise _too_many_outcomes()
    tiles, tile_of = _index_states(world)
    kinds = np.array([KINDS.index(tile.kind) for tile in tiles], np.uint8)[tile_of]
    layout = _lay_out(world, tiles, tile_of, kinds)
    outcomes = _allocate(layout, kinds, n_pairs)
    expected_reward = np.zeros(n_pairs)
    intended = np.empty((len(kinds), len(world.moves)), np.int32)
    count = _fill(layout, outcomes, expected_reward, intended)
    if count < 0:
        raise _too_many_outcomes()
    outcomes = Outcomes(outcomes.first, *(array[:count] for array in outcomes[1:]))  # type: ignore[arg-type]
    return MDP(world, outcomes, expected_reward, intended, kinds, layout.starts)


def _index_states(world: World) -> tuple[list[Tile], Ints]:
    """The tiles, and [S] each state's index among them."""
    by_symbol, colors = world.tiles(), world.key_colors()
    indices = {ord(symbol): index for index, symbol in enumerate(by_symbol)}
    cells = np.frombuffer("".join(world.grid).translate(indices).encode("utf-16-le"), np.uint16)
    tiles = list(by_symbol.values())
    by_layer = np.tile(np.arange(len(tiles), dtype=np.uint16), (1 << len(colors), 1))
    for index, tile in enumerate(by_symbol.values()):
        if tile.color:
            holding = [tile.color in keys_in(colors, held) for held in range(len(by_layer))]
            by_layer[holding, index] = len(tiles)
            tiles.append(unlocked(tile, world.step_reward))
    return tiles, by_layer.take(cells, axis=1).ravel()


def _lay_out(world: World, tiles: list[Tile], tile_of: Ints, kinds: Ints) -> _Layout:
    by_pair = [_attempts_from(world, tile, action) for tile in tiles for action in world.moves]
    n_cells, colors = world.rows * world.cols, world.key_colors()
    return _Layout(
        tile_of=tile_of,
        tiles=np.array([_tile_record(world, tile, colors) for tile in tiles], _TILE),
        first_attempt=np.cumsum([0, *map(len, by_pair)]),
        attempts=np.array([tuple(attempt) for pair in by_pair for attempt in pair], _ATTEMPT),
        ways=open_ways(world, (kinds == KINDS.index("wall")) | (kinds == KINDS.index("door"))),
        strides=np.array([down * world.cols + right for down, right in OFFSETS]),
        starts=np.flatnonzero(kinds[:n_cells] == KINDS.index("start")),
        n_cells=n_cells,
        bump_reward=np.nan if world.bump_reward is None else world.bump_reward,
        ends_on_entry=world.terminals_pay == "on_entry",
    )


def _pays_on_leaving(world: World, tile: Tile) -> bool:
    is_exit = tile.kind in ("goal", "pit") and world.terminals_pay == "on_exit"
    return is_exit or tile.kind == "portal"


def _attempts_from(world: World, tile: Tile, action: Move) -> list[Attempt]:
    if _pays_on_leaving(world, tile):
        return [Attempt(1.0, STAY, STAY, STAY, 0)]
    return list(attempts(world, tile, action)) if tile.kind in ("floor", "start") else []


def _tile_record(world: World, tile: Tile, colors: list[str]) -> tuple[object, ...]:
    pay = (tile.reward, tile.reward_std)
    entering = (world.step_reward, 0.0) if _pays_on_leaving(world, tile) else pay
    row, col = world.find(tile.to) if tile.to else (0, 0)
    key_bit = 1 << colors.index(str(tile.color)) if tile.kind == "key" else 0
    return pay, entering, KINDS.index(tile.kind), row * world.cols + col, key_bit


def _allocate(layout: _Layout, kinds: Ints, n_pairs: int) -> Outcomes:
    per_tile = np.diff(layout.first_attempt[:: n_pairs // len(kinds)])
    size = int(np.bincount(layout.tile_of, minlength=len(per_tile)) @ per_tile)
    if size > MAX_OUTCOMES:
        raise _too_many_outcomes()
    if (kinds == CLIFF).any():  # a fall has an outcome for each start; unused pages cost nothing
        size = min(size * max(1, len(layout.starts)), MAX_OUTCOMES)
    return Outcomes(
        first=np.zeros(n_pairs + 1, np.uint32),
        probability=np.empty(size),
        next_state=np.empty(size, np.uint32),
        reward=np.empty(size),
        reward_std=np.empty(size if layout.tiles["leaving"]["std"].any() else 0),
        landed=np.empty(size, np.uint32),
        events=np.empty(size, np.uint8),
    )


def _too_many_outcomes() -> InputError:
    return InputError(
        f"this world has more than {MAX_OUTCOMES:,} possible outcomes in all; make it smaller, or "
        "use fewer moves, slip directions, wind strengths, key colours, or starts with cliffs"
    )


@kernel
def _fill(layout: _Layout, out: Outcomes, expected_reward: Floats, intended: Ints) -> int:
    """Write every outcome. Returns their number, or -1 if they do not fit."""
    n_states, n_actions = intended.shape
    count = 0
    for state in range(n_states):
        corner = state - state % layout.n_cells  # the first state with the same keys
        for action in range(n_actions):
            pair, rule = state * n_actions + action, layout.tile_of[state] * n_actions + action
            intended[state, action] = state
            for index in range(layout.first_attempt[rule], layout.first_attempt[rule + 1]):
                attempt = layout.attempts[index]
                landed, next_state, (reward, std), events = _outcome(layout, corner, state, attempt)
                if index == layout.first_attempt[rule]:
                    intended[state, action] = next_state if next_state < n_states else landed
                if attempt["chance"] == 0:
                    continue
                copies = max(1, len(layout.starts)) if events & FELL else 1
                if count + copies > len(out.probability):
                    return -1
                for copy in range(copies):
                    out.probability[count] = attempt["chance"] / copies
                    out.next_state[count] = corner + layout.starts[copy] if copy else next_state
                    out.reward[count], out.landed[count], out.events[count] = reward, landed, events
                    if len(out.reward_std):
                        out.reward_std[count] = std
                    count += 1
                expected_reward[pair] += attempt["chance"] * reward
            out.first[pair + 1] = count
    return count


@inline
def _outcome(
    layout: _Layout, corner: int, state: int, attempt: np.void
) -> tuple[int, int, tuple[float, float], int]:
    """Where an attempt lands, the state that follows, the reward's mean and spread, the events."""
    n_states, here = len(layout.tile_of), layout.tiles[layout.tile_of[state]]
    events, pay = int(attempt["events"]), (here["leaving"]["mean"], here["leaving"]["std"])
    if here["kind"] == PORTAL:
        return corner + here["exit"], corner + here["exit"], pay, events | JUMPED
    if here["kind"] == GOAL or here["kind"] == PIT:
        return state, n_states + (here["kind"] == PIT), pay, events

    move, push, strength = attempt["move"], attempt["push"], attempt["strength"]
    landed, bumped = travel(layout.ways, layout.strides, state, move, push, strength)
    there = layout.tiles[layout.tile_of[landed]]
    pay = (there["entering"]["mean"], there["entering"]["std"])
    if bumped:
        paid = pay if np.isnan(layout.bump_reward) else (layout.bump_reward, 0.0)
        return landed, landed, paid, events | BUMPED
    if there["kind"] == CLIFF:
        back = corner + layout.starts[0] if len(layout.starts) else state
        return landed, back, pay, events | FELL
    if layout.ends_on_entry and (there["kind"] == GOAL or there["kind"] == PIT):
        return landed, n_states + (there["kind"] == PIT), pay, events
    landed += there["key_bit"] * layout.n_cells
    return landed, landed, pay, events
