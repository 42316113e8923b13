"""A world's grids in the order of its changes, each compiled when first reached."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.spaces import Discrete

from rlcore.chance import Stream
from rlcore.mdp.build import build_mdp
from rlcore.mdp.model import MDP
from rlcore.mdp.sampling import Environment, make_environment
from rlcore.mdp.senses import count_observations, make_senses
from rlcore.pictures.text import as_text
from rlcore.validation import InputError, unknown
from rlcore.worlds import World
from rlcore.worlds.world import MAX_EPISODE_STEPS

if TYPE_CHECKING:
    from rlcore.pictures.frames import Camera

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
KEPT_STAGES = 4
NEVER = 2**62


class Stage:
    def __init__(self, world: World) -> None:
        self.mdp: MDP = build_mdp(world)
        senses = make_senses(self.mdp)
        # Its stream and clock are stand-ins: each agent brings its own.
        self.env: Environment = make_environment(self.mdp, np.zeros(1, np.uint64), 1, senses)

    def render(self, mode: str, state: int) -> Any:
        return as_text(self.mdp, state) if mode == "ansi" else self._camera.frame(state)

    @cached_property
    def _camera(self) -> Camera:
        from rlcore.pictures.frames import Camera  # matplotlib is slow to import

        return Camera(self.mdp)


class Stages:
    def __init__(self, world: World) -> None:
        self.world, self.first = world, Stage(world)
        # The number of steps at which each stage ends.
        self.ends = np.array([*(change.at_step for change in world.changes), NEVER])
        self._later: dict[int, Stage] = {}

    def __getitem__(self, index: int) -> Stage:
        if index and index not in self._later:
            if len(self._later) == KEPT_STAGES:
                del self._later[next(iter(self._later))]
            self._later[index] = Stage(self.world.at(int(self.ends[index - 1])))
        return self._later[index] if index else self.first

    def spaces(self) -> tuple[Discrete[np.int64], Discrete[np.int64]]:
        """Of observations and of actions."""
        return Discrete(count_observations(self.first.mdp)), Discrete(self.first.mdp.n_actions)


def time_limit(max_episode_steps: int | None) -> dict[str, int]:
    """Gymnasium's limit as a change to a world. To Gymnasium, -1 means no limit."""
    if max_episode_steps is None:
        return {}
    return {"max_steps": MAX_EPISODE_STEPS if max_episode_steps == -1 else max_episode_steps}


def stream_from(generator: np.random.Generator) -> Stream:
    return generator.integers(2**64, size=1, dtype=np.uint64)


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *METADATA["render_modes"]):
        raise InputError(unknown("render mode", mode, METADATA["render_modes"]))
    return mode
