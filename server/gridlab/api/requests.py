"""What clients send."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from gridlab.api.world_field import WorldChange, WorldField
from rlcore import InputError
from rlcore.chance import Seed
from rlcore.runs.events import Budget, Count
from rlcore.runs.spec import Wish, refuse_loose_params
from rlcore.validation import Strict
from rlcore.worlds.moves import Move

Speed = Annotated[float, Field(ge=0.001, le=1e12, description="Steps a second")]
Label = Annotated[str, Field(max_length=200)]
Index = Annotated[int, Field(ge=0)]


class SolveRequest(Strict):
    world: WorldField
    policy: str | list[Any] | None = Field(
        None,
        description="To evaluate instead of the optimal one: `uniform`, `optimal`, "
        "`epsilon_optimal`, a move to always take, or a table `[row][col][action]` of chances",
    )
    epsilon: float | None = Field(None, ge=0, le=1, description="For `epsilon_optimal`")


class RunRequest(Wish):
    world: WorldField
    speed: Speed | None = Field(None, description="Steps a second; flat out if absent")
    paused: bool = False
    name: Label | None = None
    tag: Label | None = Field(None, description="For finding a batch of runs again")

    _keep_params_in_place = model_validator(mode="before")(staticmethod(refuse_loose_params))


class RolloutRequest(Strict):
    seed: Seed | None = None


class Pause(Strict):
    type: Literal["pause"]


class Resume(Strict):
    type: Literal["resume"]


class Stop(Strict):
    type: Literal["stop"]


class SetSpeed(Strict):
    type: Literal["speed"]
    speed: Speed | None = Field(description="Steps a second; null for flat out")


class Step(Strict):
    """Pause, then advance by `steps` (1 by default) or by whole `episodes`."""

    type: Literal["step"]
    steps: Count | None = None
    episodes: Count | None = None
    action: Move | None = Field(None, description="The first, in place of the learner's choice")
    cell: tuple[Index, Index] | None = Field(None, description="For a planner's `backup`")
    held: Index | None = Field(None, description="The keys held in `cell`; none by default")
    paced: bool = Field(False, description="Play there at the run's speed, and answer at once")

    @model_validator(mode="after")
    def _check_one(self) -> Self:
        if self.steps and self.episodes:
            raise InputError("give steps or episodes, not both")
        return self


class SetParams(Strict):
    type: Literal["set_params"]
    params: dict[str, Any] = Field(min_length=1, description="Only those that change")


class SetWorld(Strict):
    type: Literal["set_world"]
    world: WorldChange


class Seek(Strict):
    """Pause at a step that the run has reached; past `last_step`, there."""

    type: Literal["seek"]
    step: Budget


class Fork(Strict):
    """Make a new run, paused, with this one's past up to the present step."""

    type: Literal["fork"]


class Continue(Strict):
    """Play on from `last_step` for so many more; by default, as much again."""

    type: Literal["continue"]
    steps: Count | None = None
    episodes: Count | None = None


Command = Annotated[
    Pause | Resume | Stop | SetSpeed | Step | SetParams | SetWorld | Seek | Fork | Continue,
    Field(discriminator="type"),
]


class ViewMessage(Strict):
    """Sent on a binary stream to choose what its frames carry."""

    type: Literal["view"]
    tables: list[Label] = Field(max_length=32)
    cell: tuple[Index, Index] | None = None
    held: Index | None = Field(None, description="The keys to show; null follows the agent")


def examples(**named: Any) -> dict[str, Any]:
    return {
        name: {"summary": name.replace("_", " "), "value": body} for name, body in named.items()
    }


SOLVE_EXAMPLES = examples(
    a_preset={"world": "cliff"},
    a_preset_varied={"world": {"preset": "bridge", "slip": 0}},
    a_drawn_world={"world": {"grid": ["S..#G", ".#...", "...H."], "slip": 0.1}},
    a_policy={"world": "corners", "policy": "uniform"},
)
RUN_EXAMPLES = examples(
    flat_out={
        "world": "cliff",
        "algorithm": "q_learning",
        "params": {"alpha": 0.5, "epsilon": 0.1},
        "seed": 0,
        "episodes": 500,
    },
    to_watch={"world": "courtyard", "algorithm": "sarsa", "speed": 30},
    a_schedule={
        "world": "maze",
        "algorithm": "expected_sarsa",
        "params": {"epsilon": {"kind": "linear", "start": 1, "end": 0.05, "over": 500}},
        "episodes": 1000,
    },
    a_planner={"world": "frozen_lake", "algorithm": "policy_iteration"},
)
COMMAND_EXAMPLES = examples(
    pause={"type": "pause"},
    ten_steps={"type": "step", "steps": 10},
    one_episode={"type": "step", "episodes": 1},
    slow_down={"type": "speed", "speed": 8},
    steer={"type": "step", "action": "up"},
    explore_less={"type": "set_params", "params": {"epsilon": 0.01}},
    add_ice={"type": "set_world", "world": {"slip": 0.2}},
    go_back={"type": "seek", "step": 100},
    fork={"type": "fork"},
    train_longer={"type": "continue", "steps": 10_000},
    resume={"type": "resume"},
    stop={"type": "stop"},
)
