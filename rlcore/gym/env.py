"""`gymnasium.make("rlcore/Grid-v0", world=...)`."""

import inspect
from collections.abc import Mapping
from functools import cached_property
from operator import index
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from rlcore.arrays import Floats
from rlcore.gym.stages import METADATA, Stages, check_render_mode, stream_from, time_limit
from rlcore.gym.stepping import direct, reset_one, step_one
from rlcore.gym.toy_text import Row, transitions
from rlcore.mdp.sampling import observe
from rlcore.validation import InputError
from rlcore.worlds import WorldLike, load

Step = tuple[int, float, bool, bool, dict[str, Any]]


class GridEnv(gymnasium.Env[Any, Any]):
    """A world as an environment. Other keywords change its fields, as in `rlcore.load`.

    The observation is `(held * rows + row) * cols + col`, and an action indexes `world.moves`.
    Under partial sight it is the sum of the sides that read as blocked: up 1, right 2, down 4 and
    left 8; or always 0. `s` and `P` are still by state.
    A world's `changes` count steps across episodes; a `reset` with a seed starts them again.
    """

    metadata = METADATA

    def __init__(
        self, world: WorldLike = "courtyard", render_mode: str | None = None, **changes: Any
    ) -> None:
        changes |= time_limit(_limit_given_to_make())
        self.world, self.render_mode = load(world, **changes), check_render_mode(render_mode)
        self.nrow, self.ncol = self.world.rows, self.world.cols
        self._stages, self._n_actions = Stages(self.world), len(self.world.moves)
        self.observation_space, self.action_space = self._stages.spaces()
        self._env = self._stages.first.env
        self._seeded_by: np.random.Generator | None = None
        self._ending: tuple[bool, bool] | None = None  # of an episode that cannot go on
        self._enter(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[int, dict[str, Any]]:
        super().reset(seed=seed)
        if self._seeded_by is not self.np_random:
            self._seeded_by, self._env.stream[:] = self.np_random, stream_from(self.np_random)
            self._env.clock["steps"] = 0
            self._enter(0)
        self._ending = None
        return self._reset(self._env), {}

    def step(self, action: Any) -> Step:
        try:
            if not 0 <= (number := index(action)) < self._n_actions:
                raise TypeError
        except TypeError:
            moves = ", ".join(f"{n} {move}" for n, move in enumerate(self.world.moves))
            raise InputError(f"{action!r:.40} is not an action; they are {moves}") from None
        if self._ending or self._seeded_by is None:
            self._require_reset()
            return observe(self._env), 0.0, *(self._ending or (False, False)), {}
        observation, reward, terminated, truncated = self._step(self._env, number)
        self._steps_left -= 1
        if terminated:
            self._ending = True, False
        if not self._steps_left:
            self._enter(self._index + 1)
            if not (terminated or self._stage.mdp.acts[self.s]):  # as when a wall is built on it
                self._ending, truncated = (False, True), True
        return observation, reward, terminated, truncated, {}

    def render(self) -> Any:
        if self.render_mode is None:
            gymnasium.logger.warn('To render, give render_mode="ansi" or "rgb_array" to make().')
            return None
        self._require_reset()
        return self._stage.render(self.render_mode, self.s)

    @property
    def s(self) -> int:
        """The state. Setting it moves the agent."""
        return int(self._env.clock[0]["state"])

    @s.setter
    def s(self, state: int) -> None:
        if state not in range(self.world.n_states):
            raise InputError(f"there is no state {state!r:.40}")
        self._env.clock["state"] = state
        self._ending = None if self._stage.mdp.acts[state] else (True, False)

    @cached_property
    def P(self) -> Mapping[int, Row]:  # noqa: N802
        """`P[state][action]` lists (probability, next state, reward, terminated), as of now."""
        return transitions(self._stage.mdp)

    @property
    def initial_state_distrib(self) -> Floats:
        mdp = self._stage.mdp
        return np.bincount(mdp.starts, minlength=mdp.n_states) / len(mdp.starts)

    def _require_reset(self) -> None:
        if self._seeded_by is None:
            raise ResetNeeded("Call env.reset() first.")

    def _enter(self, stage: int) -> None:
        if getattr(self, "_index", None) != stage:
            self._index, self._stage = stage, self._stages[stage]
            self._env = self._stage.env._replace(stream=self._env.stream, clock=self._env.clock)
            vars(self).pop("P", None)
            self._bind()
        self._steps_left = int(self._stages.ends[stage] - self._env.clock[0]["steps"])

    def _bind(self) -> None:
        self._step, self._reset = direct(step_one, self._env, 0), direct(reset_one, self._env)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_step": None, "_reset": None}  # machine code cannot be pickled

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._bind()


def _limit_given_to_make() -> int | None:
    """The `max_episode_steps` of the `gymnasium.make` that is calling `GridEnv`, if one is.

    `make` passes it only to a wrapper, which can cut an episode short but cannot prolong it.
    """
    frame = inspect.currentframe()
    caller = frame and frame.f_back and frame.f_back.f_back
    if caller is None or caller.f_code is not gymnasium.make.__code__:
        return None
    given = caller.f_locals.get("max_episode_steps")
    return given or getattr(caller.f_locals.get("env_spec"), "max_episode_steps", None)
