"""Rewards, written as signed numbers in the cells or in a legend, and the colours of keys."""

from typing import Any

from rlcore.validation import InputError
from rlcore.worlds.formats.maze import (
    CLIFF,
    DOOR,
    FLOOR,
    GOAL,
    KEY,
    PIT,
    SPARE_SYMBOLS,
    Details,
    ring,
)
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.formats.table import Table
from rlcore.worlds.formats.vocabulary import WALLS, is_number
from rlcore.worlds.formats.walls import is_matrix

MAX_REWARDS = 8  # with more, the numbers are rather a table of values or heights


def signed_rewards(table: Table, said: dict[str, str]) -> dict[str, float]:
    """The numbers that are rewards. Without signs, numbers are walls, floor and marks."""
    counts = table.counts()
    numbers = [s for s in counts if is_number(s) and said.get(s) not in ("wall", "start")]
    if not any(symbol[0] in "+-" and symbol not in said for symbol in numbers):
        return {}
    has_walls = bool(counts.keys() & {*WALLS, *"WX%"}) or "wall" in said.values()
    if not has_walls and "1" in numbers and (counts["1"] > 2 or "G" in counts):
        numbers.remove("1")
    rewards = {symbol: float(symbol) for symbol in numbers}
    if len(rewards) > MAX_REWARDS or any(ring(table.where(s)).all() for s in rewards if s != "0"):
        return {}
    ground = _ground(rewards, counts)
    gains = [symbol for symbol in rewards if rewards[symbol] > 0]
    if ground in gains or (ground not in (None, "0") and counts.get("0", 0) > 2):
        return {}  # two common numbers, which are wall and floor
    if not gains and is_matrix(counts) and not has_walls:
        return {}
    are_ends = len(gains) == 2 and "S" not in counts and all(s.isdigit() for s in gains)
    return {} if are_ends and is_matrix(counts) and not has_walls else rewards


def _ground(rewards: dict[str, float], counts: dict[str, int]) -> str | None:
    """The number that most cells have, if the floor is written as one."""
    first = next(iter(rewards), None)
    others = [count for s, count in counts.items() if not is_number(s) and s not in WALLS]
    return first if first and counts[first] > max([1, *others]) else None


def reward_kinds(rewards: dict[str, float], counts: dict[str, int]) -> dict[str, str]:
    ground = _ground(rewards, counts)
    return {
        symbol: "floor" if symbol == ground or not reward else "goal" if reward > 0 else "pit"
        for symbol, reward in rewards.items()
    }


def find_details(
    table: Table, meanings: dict[str, int], numbers: dict[str, float], notes: Notes
) -> Details:
    legend = {symbol: entry for symbol, entry in notes.legend.items() if symbol in meanings}
    rewards = numbers | {s: entry.reward for s, entry in legend.items() if entry.reward is not None}
    fields: dict[str, dict[str, Any]] = {
        s: {"reward": reward} for s, reward in rewards.items() if meanings[s] in (GOAL, PIT, CLIFF)
    }
    details, counts = Details(), table.counts()
    floor = next((symbol for symbol in counts if meanings[symbol] == FLOOR), "")
    if fields or (floor in rewards and not numbers):
        details.step_reward = rewards.get(floor, 0.0)
        paid = "".join(f"{symbol!r} pays {rewards[symbol]:g}, " for symbol in fields)
        notes.add("rewards", f"Rewards: {paid}a step pays {details.step_reward:g}.")
    locks = [symbol for symbol in meanings if meanings[symbol] in (KEY, DOOR)]
    if all(symbol in legend and legend[symbol].color for symbol in locks):
        fields |= {symbol: {"color": legend[symbol].color} for symbol in locks}
    if len(fields) > len(SPARE_SYMBOLS):
        raise InputError(f"the legend gives more than {len(SPARE_SYMBOLS)} rewards: use JSON")
    details.tiles = [(table.where(symbol), given) for symbol, given in fields.items()]
    return details
