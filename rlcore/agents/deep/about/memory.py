"""A recurrent memory, as PPO declares it."""

from itertools import pairwise
from typing import Any, Literal, Self

from rlcore.agents.deep.about import defaults
from rlcore.agents.deep.about.params import MAX_ENTRIES, EpochParams, count
from rlcore.agents.journal import Working
from rlcore.agents.settings import Outline, setting
from rlcore.validation import InputError

MAX_MEMORY, MAX_CHUNK = 128, 256
MAX_WORK = 400_000_000  # of an update, which cannot be paused, in table updates

_RECURRENT: dict[str, Any] = {"only_with": {"memory": ["gru"]}, "for_partial_sight": True}


class MemoryParams(EpochParams):
    memory: Literal["none", "gru"] = setting(
        "choice",
        "Memory",
        "Under partial sight, a recurrent network can learn what to remember of an episode.",
        default="none",
        choices=["none", "gru"],
        live=False,
        for_partial_sight=True,
    )
    memory_size: int = count(
        "Size of memory", "The GRU's units.", MAX_MEMORY, default=32, live=False, **_RECURRENT
    )
    chunk_steps: int = count(
        "Steps through time",
        "It learns from chunks of episodes up to this long, and sends errors no further back.",
        MAX_CHUNK,
        default=32,
        **_RECURRENT,
    )

    @classmethod
    def resolve(cls, given: dict[str, Any], world: Outline) -> Self:
        usual = defaults.recurrent_ppo(world) if given.get("memory") == "gru" else {}
        return super().resolve(usual | given, world)

    def check(self, world: Outline) -> None:
        if self.memory == "gru":
            self._check_memory(world)
        super().check(world)

    def noted_moves(self) -> int:
        """The rollout last learned from, and the one under way."""
        return 2 * self.rollout_steps if self.memory == "gru" else 0

    def _check_memory(self, world: Outline) -> None:
        if not world.is_hidden:
            message = "the agent sees its cell here, so it has nothing to remember; set it to none"
            raise InputError(message, ("params", "memory"))
        if self.history > 1:
            message = "a GRU remembers for itself; set history to 1, or memory to none"
            raise InputError(message, ("params", "history"))
        if self.rollout_steps > (most := MAX_ENTRIES // max(3 * self.memory_size, *self.hidden)):
            message = f"a GRU with layers this wide takes up to {most:,} steps per update"
            raise InputError(message, ("params", "rollout_steps"))
        if work(self) * self.rollout_steps > MAX_WORK:
            message = (
                "an update would take too long; use fewer epochs, larger batches or fewer units"
            )
            raise InputError(message, ("params", "epochs"))


def acting_work(params: MemoryParams) -> int:
    """Of a step, in table updates, each of which is worth about 100 weights."""
    heads = sum(a * b for a, b in pairwise([params.memory_size, *params.hidden]))
    return 20 + params.memory_size + (3 * params.memory_size**2 + 2 * heads) // 100


def work(params: MemoryParams) -> int:
    """Each step through time costs about what a whole update of a small network does."""
    if params.memory == "none":
        return defaults.rollout_work(params)
    batch = min(params.batch_size, params.rollout_steps)
    unrolling = defaults.UPDATE_WORK * min(params.chunk_steps, batch) * params.epochs // batch
    return defaults.rollout_work(params) + acting_work(params) * (1 + params.epochs) + unrolling


def with_memory(lines: list[Working], params: MemoryParams) -> list[Working]:
    """The same working, where the networks read a memory h and not a state s."""
    if params.memory == "none":
        return lines
    return [
        line._replace(symbol=line.symbol.replace("(s", "(h").replace("| s", "| h"))
        for line in lines
    ]
