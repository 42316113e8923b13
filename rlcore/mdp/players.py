"""Agents that have stopped learning, and playing whole episodes with them."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.chance import Stream, pick, streams
from rlcore.kernels import inline, kernel
from rlcore.mdp.model import MDP
from rlcore.mdp.sampling import Environment, make_environment, observe, reset, step, whereabouts
from rlcore.mdp.senses import BEGINS, FULL_SIGHT, Senses


class Plays(NamedTuple):
    """Some episodes, end to end. Each has one more state than steps."""

    states: Ints
    actions: Ints  # taken in those states
    returns: Floats  # [episodes] undiscounted
    lengths: Ints
    truncated: Bools

    def success(self, mdp: MDP) -> Bools:
        """[episodes] Whether each reached a goal before it was cut."""
        last = self.states[np.cumsum(self.lengths + 1) - 1]
        return mdp.cells_of("goal")[last] & ~self.truncated


# From its mind, the observation, its last action (BEGINS if none) and random numbers, to an action.
Act = Callable[[Any, int, int, Stream], int]
Loop = Callable[[Environment, Any, Stream, Plays, int], tuple[int, int]]


def compile_player(name: str, act: Act) -> Loop:
    def play(
        env: Environment, mind: Any, stream: Stream, plays: Plays, enough: int
    ) -> tuple[int, int]:
        """Returns how many whole episodes it played, and how many states those fill."""
        count = 0
        for episode in range(len(plays.returns)):
            seen, action, over, began = observe(env), BEGINS, False, count
            while not over:
                if began >= enough or count + 2 > len(plays.states):
                    return episode, began
                action = act(mind, seen, action, stream)
                plays.states[count], plays.actions[count] = whereabouts(env), action
                seen, reward, terminated, plays.truncated[episode] = step(env, action)
                plays.returns[episode] += reward
                plays.lengths[episode] += 1
                count, over = count + 1, terminated or plays.truncated[episode]
            plays.states[count] = whereabouts(env)
            count += 1
            reset(env)
        return len(plays.returns), count

    play.__qualname__ = name
    return kernel(play)


@inline
def _draw(policy: Floats, observation: int, last_action: int, stream: Stream) -> int:
    return pick(stream, policy[observation], 0, policy.shape[1])


@dataclass(frozen=True, eq=False)
class Player:
    """Draws from a table, its `mind`. A subclass with another `loop` keeps what it likes there.

    It is a copy that can be pickled and played without torch. Playing leaves it as it was.
    """

    loop: ClassVar[Loop] = compile_player("table_player", _draw)

    mind: Any
    cost: int = 1  # of a step, roughly, in table updates
    senses: Senses = FULL_SIGHT
    seed: int = 0

    def play(
        self, mdp: MDP, episodes: int, room: int, enough: int | None = None, limit: int = 0
    ) -> tuple[Plays, Environment]:
        """So many episodes; fewer once `enough` states are written, or if they outgrow `room`.

        With a `limit`, they are cut there and not at the world's, and the trail holds a whole one.
        """
        world_stream, stream = streams(self.seed, 2)
        mind, senses = copy.deepcopy((self.mind, self.senses))
        env = make_environment(mdp, world_stream, limit or 1, senses)
        env = env._replace(max_steps=limit or env.max_steps)
        totals = np.zeros(episodes), np.zeros(episodes, np.int64), np.zeros(episodes, bool)
        plays = Plays(np.empty(room, np.int32), np.empty(room, np.int8), *totals)
        played, count = type(self).loop(env, mind, stream, plays, enough or room)
        kept = [each[:count].copy() for each in plays[:2]] + [each[:played] for each in totals]
        return Plays._make(kept), env
