"""The learners' own `step` and `reset`, compiled for one agent and for many side by side."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np

from rlcore.arrays import Bools, Floats, Ints, Records
from rlcore.chance import Stream
from rlcore.kernels import inline, kernel
from rlcore.mdp.sampling import Environment, reset, step


def direct[Function: Callable[..., Any]](function: Function, *arguments: Any) -> Function:
    """A kernel's machine code for arguments like these. It must be given no others.

    Working out the types of an Environment at every call would take most of a step's time.
    """
    return _compiled(function, tuple(map(numba.typeof, arguments)))  # type: ignore[no-any-return]


@cache
def _compiled(function: Any, types: tuple[Any, ...]) -> Any:
    return function.compile(types)


@kernel
def step_one(env: Environment, action: int) -> tuple[int, float, bool, bool]:
    return step(env, action)


@kernel
def reset_one(env: Environment) -> int:
    return reset(env)


@inline
def _copy(env: Environment, streams: Stream, clocks: Records, index: int) -> Environment:
    """One of many agents. They share the books, which nobody reads."""
    stream, clock = streams[index : index + 1], clocks[index : index + 1]
    rules = env.outcomes, env.starts, env.acting, env.max_steps
    return Environment(*rules, stream, clock, env.tried, env.episodes, env.trail, env.senses)


@kernel
def step_many(
    env: Environment,
    streams: Stream,
    clocks: Records,
    chosen: Bools,
    actions: Ints,
    out: tuple[Ints, Floats, Bools, Bools],
) -> None:
    observations, rewards, terminated, truncated = out
    for index in range(len(chosen)):
        if chosen[index]:
            seen, reward, ended, cut = step(_copy(env, streams, clocks, index), actions[index])
            observations[index], rewards[index] = np.int64(seen), reward
            terminated[index], truncated[index] = ended, cut


@kernel
def reset_many(
    env: Environment, streams: Stream, clocks: Records, chosen: Bools, observations: Ints
) -> None:
    for index in range(len(chosen)):
        if chosen[index]:
            observations[index] = reset(_copy(env, streams, clocks, index))
