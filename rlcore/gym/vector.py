"""`gymnasium.make_vec("rlcore/Grid-v0", num_envs, world=...)`: many agents in one loop."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from rlcore.arrays import Bools, Floats, Ints
from rlcore.gym.stages import METADATA, Stage, Stages, check_render_mode, stream_from, time_limit
from rlcore.gym.stepping import reset_many, step_many
from rlcore.validation import InputError
from rlcore.worlds import WorldLike, load

Info = dict[str, Any]


class GridVectorEnv(VectorEnv[Any, Any, Any]):
    """Gives what a SyncVectorEnv of `GridEnv`s gives for the same seeds, step for step."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        world: WorldLike = "courtyard",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **changes: Any,
    ) -> None:
        if not (isinstance(num_envs, int | np.integer) and num_envs > 0):
            raise InputError(f"must be a whole number above 0, not {num_envs!r:.40}", ("num_envs",))
        self.world = load(world, **changes | time_limit(max_episode_steps))
        self.num_envs, self.render_mode = num_envs, check_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = METADATA | {"autoreset_mode": self.autoreset_mode}
        self._stages = Stages(self.world)
        self.single_observation_space, self.single_action_space = self._stages.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._streams = np.zeros(num_envs, np.uint64)
        self._clocks = np.zeros(num_envs, self._stages.first.env.clock.dtype)
        self._stage_of = np.zeros(num_envs, np.int64)
        self._observations = np.zeros(num_envs, np.int64)
        self._ended, self._is_seeded = np.zeros(num_envs, bool), False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Ints, Info]:
        """Copy i gets the seed `seed + i`. `options["reset_mask"]` resets only some."""
        chosen = np.array((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.dtype != bool or chosen.shape != (self.num_envs,):
            raise InputError(f"must be {self.num_envs} booleans", ("options", "reset_mask"))
        if not chosen.all():
            self._require_reset()
        if seed is not None or not self._is_seeded:
            self._seed(seed, chosen)
        self._restart(chosen)
        return self._observations.copy(), {}

    def step(self, actions: Any) -> tuple[Ints, Floats, Bools, Bools, Info]:
        self._require_reset()
        actions, count, waiting = self._checked(actions), self.num_envs, self._ended.copy()
        if waiting.any():
            if self.autoreset_mode == AutoresetMode.DISABLED:
                raise ResetNeeded(f"Copy {waiting.argmax()} has ended: reset it with reset_mask.")
            self._restart(waiting)
        rewards, (terminated, truncated) = np.zeros(count), np.zeros((2, count), bool)
        out = self._observations, rewards, terminated, truncated
        for stage, chosen in self._by_stage(~waiting):
            step_many(stage.env, self._streams, self._clocks, chosen, actions, out)
        if self.world.changes:
            truncated |= self._make_changes() & ~terminated
        self._ended, info = terminated | truncated, {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and self._ended.any():
            info = self._final_info()
            self._restart(self._ended.copy())
        return self._observations.copy(), rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...] | None:
        if (mode := self.render_mode) is None:
            return None
        self._require_reset()
        copies = zip(self._stage_of.tolist(), self._clocks["state"].tolist(), strict=True)
        return tuple(self._stages[stage].render(mode, state) for stage, state in copies)

    def _require_reset(self) -> None:
        if not self._is_seeded:
            raise ResetNeeded("Call envs.reset() first.")

    def _checked(self, actions: Any) -> Ints:
        given, limit = np.asarray(actions), len(self.world.moves)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            found = f"{given.dtype} of shape {given.shape}"
            raise InputError(f"must be {self.num_envs} whole numbers, not {found}", ("actions",))
        if given.min() < 0 or given.max() >= limit:
            raise InputError(f"must be from 0 to {limit - 1}", ("actions",))
        return given.astype(np.int64)

    def _seed(self, seed: int | Sequence[int | None] | None, chosen: Bools) -> None:
        seeds: Any = [None] * self.num_envs if seed is None else seed
        if isinstance(seeds, int | np.integer):
            super().reset(seed=int(seeds))
            seeds = range(int(seeds), int(seeds) + self.num_envs)
        if len(seeds) != self.num_envs:
            raise InputError(f"give one seed or {self.num_envs}, not {len(seeds)}", ("seed",))
        for index in np.flatnonzero(chosen):
            if seeds[index] is not None or not self._is_seeded:
                generator = self.np_random if seeds[index] is None else np_random(seeds[index])[0]
                self._streams[index] = stream_from(generator)[0]
                self._clocks["steps"][index] = self._stage_of[index] = 0
        self._is_seeded = True

    def _restart(self, chosen: Bools) -> None:
        for stage, those in self._by_stage(chosen):
            reset_many(stage.env, self._streams, self._clocks, those, self._observations)
        self._ended &= ~chosen

    def _by_stage(self, chosen: Bools) -> Iterator[tuple[Stage, Bools]]:
        """A reset is no step, so copies reach a change at different times."""
        if not self.world.changes:
            yield self._stages.first, chosen
            return
        for index in np.unique(self._stage_of[chosen]).tolist():
            yield self._stages[index], chosen & (self._stage_of == index)

    def _make_changes(self) -> Bools:
        """Returns the copies that now stand where nobody can, as when a wall is built on them."""
        due = self._clocks["steps"] >= self._stages.ends[self._stage_of]
        self._stage_of += due
        stuck = np.zeros(self.num_envs, bool)
        for stage, chosen in self._by_stage(due):
            stuck |= chosen & ~stage.mdp.acts[self._clocks["state"]]
        return stuck

    def _final_info(self) -> Info:
        ended = self._ended
        final = np.where(ended, self._observations.astype(object), None)  # type: ignore[call-overload]
        masks = {"_final_obs": ended.copy(), "_final_info": ended.copy()}
        return {"final_obs": final, "final_info": {}} | masks
