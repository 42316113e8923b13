"""What can happen to a run on its way. An event at step n takes effect once n steps are done."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from rlcore.validation import InputError, Strict
from rlcore.worlds import World
from rlcore.worlds.moves import Move
from rlcore.worlds.world import vary

MAX_BUDGET = 10**15
MAX_EVENTS = 20_000
MAX_EVENT_CELLS = 16 * 2**20  # in all the worlds of one run's events

Budget = Annotated[int, Field(ge=0, le=MAX_BUDGET)]
Count = Annotated[int, Field(ge=1, le=MAX_BUDGET)]


class ParamsChanged(Strict):
    type: Literal["set_params"] = "set_params"
    step: Budget
    params: dict[str, Any] = Field(description="Only those that change")


class WorldChanged(Strict):
    type: Literal["set_world"] = "set_world"
    step: Budget
    world: World


class Steered(Strict):
    type: Literal["action"] = "action"
    step: Budget
    action: Move = Field(description="Taken in the next step, in place of the learner's choice")


Event = Annotated[ParamsChanged | WorldChanged | Steered, Field(discriminator="type")]


@dataclass(frozen=True, eq=False)
class Era:
    """A stretch of a run with one world and one set of parameters."""

    world: World  # its `changes` are those yet to come
    params: dict[str, Any]

    def after(self, event: Event) -> Era:
        match event:
            case ParamsChanged():
                return Era(self.world, self.params | event.params)
            case WorldChanged():
                return Era(event.world.at(event.step), self.params)
        return self

    def at(self, step: int) -> Era:
        """With the world's own changes made, up to this step."""
        world = self.world.at(step)
        return self if world is self.world else Era(world, self.params)


@dataclass(frozen=True)
class Moment:
    """A point for the curves to mark."""

    step: int
    type: Literal["set_params", "set_world", "change"]
    label: str


def eras(first: Era, events: list[Event]) -> Iterator[tuple[Era, Event, Era]]:
    """Each event, between the eras before and after it."""
    era = first
    for event in events:
        before = era.at(event.step)
        yield before, event, (era := before.after(event))


def moments(first: Era, events: list[Event], until: int) -> list[Moment]:
    found: list[Moment] = []

    def add_changes(era: Era, step: int) -> None:
        due = [change.at_step for change in era.world.changes if change.at_step <= step]
        found.extend(Moment(at, "change", "the world changed") for at in due)

    era = first
    for before, event, after in eras(first, [event for event in events if event.step <= until]):
        add_changes(era, event.step)
        era = after
        if event.type != "action":
            found.append(Moment(event.step, event.type, _difference(before, after)))
    add_changes(era, until)
    return found


def _difference(before: Era, after: Era) -> str:
    old, new = (era.params | dict(era.world) for era in (before, after))
    changed = {name: value for name, value in new.items() if value != old[name]}
    words = [f"{n} {v:g}" if isinstance(v, float | int) else n for n, v in changed.items()]
    return ", ".join(words) or "no change"


def varied_world(present: World, given: Any) -> World:
    """A whole world, or only the fields that are to differ from the present one's."""
    if isinstance(given, World):
        return given
    if not isinstance(given, Mapping):
        raise InputError("give a world, or the fields to change", ("world",))
    return World.parse(
        given if "preset" in given else vary(present.model_dump(), given), ("world",)
    )
