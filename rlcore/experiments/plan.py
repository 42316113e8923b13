"""What a study is asked to be, and the same with every default filled in."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from rlcore.agents.algorithm import LearningAlgorithm, PlanningAlgorithm
from rlcore.agents.registry import find_algorithm
from rlcore.chance import Seed
from rlcore.mdp.build import build_mdp
from rlcore.runs.events import Count
from rlcore.runs.spec import Spec, Wish, refuse_loose_params, resolve
from rlcore.validation import InputError, Location, Strict, unknown
from rlcore.worlds import World, load
from rlcore.worlds.world import vary

MAX_SEEDS, MAX_ENTRIES, MAX_ARMS, MAX_RUNS = 1000, 12, 400, 100_000
MAX_STATES = 4 * 1024**2  # over all arms, each of which keeps a board
USUAL_SWEEPS = 100  # of a planner that runs until it converges
WORLD = "world."  # begins the name of a swept setting that belongs to the world


class Entry(Strict):
    """One of the things compared. An algorithm's id alone will do."""

    algorithm: str
    params: dict[str, Any] = Field({}, description="The algorithm's parameters")
    label: str | None = Field(None, max_length=200, description="Its name in charts and tables")
    world: World | None = Field(None, description="In place of the study's")


def as_entry(given: Any) -> Any:
    refuse_loose_params(given)
    return {"algorithm": given} if isinstance(given, str) else given


class StudyWish(Strict):
    """A study's settings as the user gives them."""

    entries: list[Annotated[Entry, BeforeValidator(as_entry, str | Entry)]] = Field(
        min_length=1, max_length=MAX_ENTRIES
    )
    seeds: int = Field(20, ge=1, le=MAX_SEEDS, description="How many runs of each")
    first_seed: Seed = Field(0, le=2**53 - MAX_SEEDS, description="The others count up from it")
    steps: Count | None = Field(None, description="Each run's budget of moves")
    episodes: Count | None = Field(None, description="Each run's budget of episodes")
    over: dict[str, Annotated[list[Any], Field(min_length=1)]] = Field(
        {},
        max_length=2,
        description="Settings to sweep, with their values: a parameter such as `alpha`, "
        "or a field of the world such as `world.slip`",
    )

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        arms = len(self.entries)
        for name, values in self.over.items():
            arms *= len(values)
            if arms <= MAX_ARMS and any(values.count(value) > 1 for value in values):
                raise InputError("a value is given twice", ("over", name))
        if arms > MAX_ARMS or arms * self.seeds > MAX_RUNS:
            limits = f"{MAX_ARMS} combinations of settings and {MAX_RUNS:,} runs"
            raise InputError(f"a study has room for {limits}, not {arms:,} × {self.seeds:,} seeds")
        return self


class Arm(Strict):
    """An entry at one point of a sweep: what is run once for each seed."""

    label: str = Field(description="Its entry's")
    entry: int = Field(description="Its place among the entries")
    at: dict[str, Any] = Field(description="The value of each swept setting")
    world: int = Field(description="Its place among the plan's worlds")
    algorithm: str
    params: dict[str, Any]
    steps: int | None
    episodes: int | None


class Plan(Strict):
    """Everything that decides a study's result."""

    worlds: list[World]
    arms: list[Arm] = Field(
        description="By entry, then by the first swept setting, then the second"
    )
    over: dict[str, list[Any]]
    seeds: int
    first_seed: int

    @property
    def points(self) -> int:
        """About how many each curve has. Every run keeps its own, so a huge study's have fewer."""
        return 100 if len(self.arms) * self.seeds <= 25_000 else 25

    def check_arm(self, arm: int, location: Location = ("arm",)) -> int:
        if arm not in range(len(self.arms)):
            raise InputError(f"must be from 0 to {len(self.arms) - 1}, not {arm!r}", location)
        return arm

    def work(self, arm: int) -> int:
        """Of one seed of that arm, roughly, in table updates."""
        chosen = self.arms[arm]
        world, algorithm = self.worlds[chosen.world], find_algorithm(chosen.algorithm)
        states = world.n_states
        if isinstance(algorithm, PlanningAlgorithm):
            each = algorithm.work(states, states * len(world.moves))
            return each * (chosen.steps or USUAL_SWEEPS)
        # An episode is taken to last as many steps as there are states.
        steps = int(min(chosen.steps or math.inf, (chosen.episodes or math.inf) * states))
        if isinstance(algorithm, LearningAlgorithm):
            return steps * algorithm.work(algorithm.params.parse(chosen.params))
        return steps

    def spec(self, arm: int, seed: int) -> Spec:
        """The run that the study makes of that arm and seed."""
        chosen = self.arms[arm]
        fields = {
            name: getattr(chosen, name) for name in ("algorithm", "params", "steps", "episodes")
        }
        return Spec(world=self.worlds[chosen.world], seed=seed, **fields)


def share_params(entries: list[Any], shared: dict[str, Any]) -> list[Any]:
    """Give parameters to each entry whose algorithm has them. An entry's own come first."""
    if not shared:
        return entries
    parsed = [Entry.parse(as_entry(each), ("entries", place)) for place, each in enumerate(entries)]
    names = [find_algorithm(entry.algorithm).params.model_fields.keys() for entry in parsed]
    for key in shared.keys() - (known := set[str]().union(*names)):
        hint = f"it belongs to the world, so set world.{key}"
        reason = hint if key in World.model_fields else unknown("parameter", key, known)
        raise InputError(f"none of these algorithms has {key!r:.40}: {reason}")
    return [
        dict(entry) | {"params": vary({k: shared[k] for k in shared if k in own}, entry.params)}
        for entry, own in zip(parsed, names, strict=True)
    ]


def make_plan(world: World, wish: StudyWish) -> Plan:
    """Fill in the defaults, or say why this study cannot be."""
    over = {_full_name(name): values for name, values in wish.over.items()}
    if len(over) < len(wish.over):
        raise InputError("the same setting is given twice", ("over",))
    points = [dict(zip(over, each, strict=True)) for each in itertools.product(*over.values())]
    if len(points) * sum((each.world or world).n_states for each in wish.entries) > MAX_STATES:
        raise InputError(f"a study has room for {MAX_STATES:,} states, over all its combinations")
    moves = "move" in [_step_of(entry, index) for index, entry in enumerate(wish.entries)]
    worlds: list[World] = []
    arms = []
    for index, (entry, label) in enumerate(zip(wish.entries, _labels(wish.entries), strict=True)):
        for at in points:
            with _blamed_on(index, at):
                spec = _resolve(entry.world or world, entry, at, wish, moves)
            if spec.world not in worlds:
                worlds.append(spec.world)
            fields = spec.model_dump(include={"algorithm", "params", "steps", "episodes"})
            arms.append(
                Arm(label=label, entry=index, at=at, world=worlds.index(spec.world), **fields)
            )
    if wish.steps is None and wish.episodes is None:
        arms = _with_one_budget(arms)
    return Plan(worlds=worlds, arms=arms, over=over, seeds=wish.seeds, first_seed=wish.first_seed)


def _full_name(name: str) -> str:
    return WORLD + name if name in World.model_fields else name


def _step_of(entry: Entry, index: int) -> str:
    with _blamed_on(index, {}):
        return find_algorithm(entry.algorithm).step


def _resolve(world: World, entry: Entry, at: dict[str, Any], wish: StudyWish, moves: bool) -> Spec:
    changes = {name.removeprefix(WORLD): at[name] for name in at if name.startswith(WORLD)}
    swept = {name: at[name] for name in at if not name.startswith(WORLD)}
    algorithm, params = find_algorithm(entry.algorithm), entry.params | swept
    for name in swept.keys() - (known := algorithm.params.model_fields).keys():
        message = f"{algorithm.name} has no such parameter; it has {', '.join(known)}"
        raise InputError(message, ("params", name))
    # Beside learners that move, the budget is theirs, and a planner runs until it converges.
    is_budgeted = not moves or algorithm.step == "move"
    budget = {"steps": wish.steps, "episodes": wish.episodes} if is_budgeted else {}
    given = {"algorithm": entry.algorithm, "params": params, "seed": wish.first_seed} | budget
    return resolve(build_mdp(load(world, **changes)), Wish.parse(given))


@contextmanager
def _blamed_on(index: int, at: dict[str, Any]) -> Iterator[None]:
    """Say which entry a fault is in, or which swept setting."""
    try:
        yield
    except InputError as error:
        location: Location = ("entries", index, *error.location)
        for name in at:
            if name.removeprefix(WORLD) in error.location[:2]:
                location = ("over", name)
        raise InputError(error.message, location) from None


def _with_one_budget(arms: list[Arm]) -> list[Arm]:
    """Defaults differ, and a comparison is fair only on one budget: all get the largest.

    A planner that moves keeps its own: more steps teach it nothing, and a search's are slow.
    """
    algorithms = (find_algorithm(arm.algorithm) for arm in arms)
    moving = [each.step == "move" and not each.reads_model for each in algorithms]
    most = max((arm.steps or 0 for arm in itertools.compress(arms, moving)), default=0)
    return [
        arm.model_copy(update={"steps": most}) if moves else arm
        for arm, moves in zip(arms, moving, strict=True)
    ]


def _labels(entries: list[Entry]) -> list[str]:
    """An entry with no label is named after its algorithm and whatever sets it apart."""
    labels = []
    for entry in entries:
        rivals = [other for other in entries if other.algorithm == entry.algorithm]
        parts = [find_algorithm(entry.algorithm).name]
        for name, value in entry.params.items():
            if not all(np.array_equal(other.params.get(name, ()), value) for other in rivals):
                parts.append(f"{name} {'scheduled' if isinstance(value, dict) else value!s:.30}")
        if entry.world and entry.world.name and any(o.world != entry.world for o in rivals):
            parts.append(entry.world.name)
        labels.append(entry.label or ", ".join(parts))
    seen: Counter[str] = Counter()
    for index, label in enumerate(labels):
        seen[label] += 1
        labels[index] = label if seen[label] == 1 else f"{label} ({seen[label]})"
    return labels
