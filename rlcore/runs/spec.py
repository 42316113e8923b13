"""What a run is asked to be, and the same with every default filled in."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from pydantic import Field

from rlcore.agents.algorithm import Algorithm, PlanningAlgorithm
from rlcore.agents.registry import ALGORITHMS, find_algorithm
from rlcore.agents.settings import Outline, Params
from rlcore.chance import Seed, draw_seed
from rlcore.exact.solution import Solution
from rlcore.mdp.build import build_mdp
from rlcore.mdp.by_hand import action_of
from rlcore.mdp.model import MDP
from rlcore.mdp.policies import DERIVED_POLICIES, read_policy
from rlcore.mdp.sampling import require_start
from rlcore.mdp.senses import count_observations, noise_of
from rlcore.mdp.transitions_csv import read_transitions
from rlcore.runs.events import MAX_BUDGET as MAX_BUDGET
from rlcore.runs.events import (
    MAX_EVENT_CELLS,
    MAX_EVENTS,
    Budget,
    Era,
    Event,
    Moment,
    ParamsChanged,
    Steered,
    eras,
    moments,
)
from rlcore.runs.seeing import by_observation
from rlcore.validation import InputError, Strict
from rlcore.worlds import World
from rlcore.worlds.moves import in_words

Solve = Callable[[World], Solution]
HISTORY = ("params", "history")
FEW_OWNERS = 5  # up to so many, a misplaced parameter's refusal lists the algorithms that have it


def solve_afresh(world: World) -> Solution:
    return Solution(build_mdp(world))


def refuse_loose_params(given: Any) -> Any:
    """A parameter set beside `algorithm` would be taken for a misspelt key."""
    if isinstance(given, dict) and (known := ALGORITHMS.get(str(given.get("algorithm")))):
        for name in given.keys() & known.params.model_fields.keys():
            raise InputError(f"{name} is a parameter, so it belongs in params")
    return given


class Wish(Strict):
    """A run's settings as the user gives them."""

    algorithm: str
    params: dict[str, Any] = Field({}, description="The algorithm's parameters")
    seed: Seed | None = Field(None, description="Drawn if not given")
    steps: Budget | None = Field(None, description="A budget of moves, or of a planner's sweeps")
    episodes: Budget | None = Field(None, description="A budget of episodes")
    stop_when_optimal: bool = Field(False, description="End at the first recorded grade that is")
    events: list[Event] = Field([], max_length=MAX_EVENTS, description="Changes along the way")


class Spec(Strict):
    """Everything that decides a run's result. It ends at whichever budget comes first."""

    world: World
    algorithm: str
    params: dict[str, Any]
    seed: Seed
    steps: Budget | None = Field(description="A planner with none runs until it converges")
    episodes: Budget | None
    stop_when_optimal: bool = False
    events: list[Event] = Field([], max_length=MAX_EVENTS, description="In the order of steps")

    def era_at(self, step: int) -> Era:
        """The world and parameters once that step is done."""
        era = Era(self.world, self.params)
        for event in self.events:
            era = era.after(event) if event.step <= step else era
        return era.at(step)

    def with_event(self, event: Event) -> Spec:
        """With one more, after any others of its step."""
        place = bisect_right(self.events, event.step, key=lambda each: each.step)
        check_size(events := [*self.events[:place], event, *self.events[place:]])
        return self.model_copy(update={"events": events})

    def moments(self, until: int) -> list[Moment]:
        return moments(Era(self.world, self.params), self.events, until)


def outline(mdp: MDP, history: int = 1) -> Outline:
    outcomes, world = mdp.outcomes, mdp.world
    goes_on = outcomes.next_state < mdp.n_states
    return Outline(
        open_cells=mdp.open_cells << len(mdp.key_colors),
        n_actions=mdp.n_actions,
        gamma=mdp.gamma,
        is_random=mdp.is_random or world.is_hidden,
        table_size=count_observations(mdp, history) * mdp.n_actions,
        max_steps=mdp.max_steps,
        step_reward=world.step_reward,
        best_reward=float(outcomes.reward.max(initial=world.step_reward)),
        worst_reward=float(outcomes.reward.min(initial=world.step_reward)),
        best_lasting_reward=float(outcomes.reward.max(initial=world.step_reward, where=goes_on)),
        reward_std=float(outcomes.reward_std.max(initial=0)),
        can_stay="stay" in world.moves,
        can_end=bool(mdp.cells_of("goal", "pit").any()),
        has_changes=bool(world.changes),
        is_hidden=world.is_hidden,
    )


def resolve(mdp: MDP, wish: Wish) -> Spec:
    """Fill in the defaults, or say why this run cannot be."""
    algorithm = find_algorithm(wish.algorithm)
    params = _resolve_params(mdp, algorithm, wish.params)
    if (data := getattr(params, "data", None)) is not None:
        read_transitions(mdp, data)
    steps = wish.steps
    if wish.episodes is not None and algorithm.step != "move":
        message = f"{algorithm.name} plays no episodes; give steps, which are its {algorithm.step}s"
        raise InputError(message, ("episodes",))
    if steps is None and wish.episodes is None and not isinstance(algorithm, PlanningAlgorithm):
        steps = algorithm.default_steps(outline(mdp, getattr(params, "history", 1)))  # type: ignore[attr-defined]
    if wish.stop_when_optimal and "policy" in algorithm.params.model_fields:
        raise InputError(f"{algorithm.name} never changes its policy", ("stop_when_optimal",))
    spec = Spec(
        world=mdp.world,
        algorithm=algorithm.id,
        params=params.model_dump(),
        seed=draw_seed() if wish.seed is None else wish.seed,
        steps=steps,
        episodes=wish.episodes,
        stop_when_optimal=wish.stop_when_optimal,
        events=sorted(wish.events, key=lambda event: event.step),
    )
    return spec.model_copy(update={"events": list(_checked_events(mdp, spec))})


def _resolve_params(mdp: MDP, algorithm: Algorithm, given: dict[str, Any]) -> Params:
    require_start(mdp)
    for name in given.keys() - algorithm.params.model_fields.keys():
        if name in World.model_fields:
            message = f"{name} belongs to the world, not to the algorithm: set world.{name}"
            raise InputError(message, ("params",))
        if name in Wish.model_fields:
            raise InputError(f"{name} is an option of the run, not a parameter", ("params",))
        owners = [each.id for each in ALGORITHMS.values() if name in each.params.model_fields]
        if 0 < len(owners) <= FEW_OWNERS:
            message = f"{algorithm.name} has no {name}; it is for {', '.join(owners)}"
            raise InputError(message, ("params", name))
    params = algorithm.params.resolve(given, outline(mdp))
    if (history := getattr(params, "history", 1)) > 1:
        params = _with_history(mdp, algorithm, given, history)
    for name, policy in params.policies().items():
        if not (isinstance(policy, str) and policy in DERIVED_POLICIES):
            read_policy(mdp, policy, ("params", name))
    if len(params.policies()) == 2:
        _check_coverage(policies_of(params, Solution(mdp)), mdp)
    if mdp.world.is_hidden:
        policies_to_follow(algorithm, params, Solution(mdp), count_observations(mdp, history))
    return params


def _with_history(mdp: MDP, algorithm: Algorithm, given: dict[str, Any], history: int) -> Params:
    """Each length is tried in turn, so that a refusal can name the longest that fits."""
    if not mdp.world.is_hidden:
        message = "the agent sees its cell here, so it has nothing to remember; set it to 1"
        raise InputError(message, HISTORY)
    for length in range(2, history + 1):
        try:
            params = algorithm.params.resolve(given, outline(mdp, length))
        except InputError as error:
            if error.location != HISTORY:
                raise
            cause = "with sensor noise" if noise_of(mdp.world) else "here"
            limit = f"for {algorithm.name} the most is {length - 1}; PPO's GRU has no such limit"
            raise InputError(f"too many histories can occur {cause}: {limit}", HISTORY) from None
    return params


def policies_to_follow(
    algorithm: Algorithm, params: Params, solution: Solution, rows: int
) -> dict[str, Any]:
    """[rows, A] The same policies by observation, if the learner itself is to act by them."""
    policies = policies_of(params, solution) if algorithm.step == "move" else {}
    return {
        name: by_observation(policy, solution.mdp, rows, ("params", name))
        for name, policy in policies.items()
    }


def policies_of(params: Params, solution: Solution) -> dict[str, Any]:
    """[S, A] The table of each parameter that is a policy."""
    epsilon = getattr(params, "epsilon", None)
    return {
        name: solution.under(policy, epsilon).state_policy
        for name, policy in params.policies().items()
    }


def _check_coverage(policies: dict[str, Any], mdp: MDP) -> None:
    lacking = (policies["policy"] > 0) & (policies["behavior_policy"] == 0) & mdp.acts[:, None]
    if lacking.any():
        state, action = np.argwhere(lacking)[0]
        place = in_words(mdp.cell(state))
        message = f"it never moves {mdp.world.moves[action]} at {place}, as the evaluated one does"
        raise InputError(message, ("params", "behavior_policy"))


def _checked_events(mdp: MDP, spec: Spec) -> Iterator[Event]:
    check_size(spec.events)
    for index, (before, event, _) in enumerate(eras(Era(spec.world, spec.params), spec.events)):
        try:
            mdp = mdp if mdp.world is before.world else build_mdp(before.world)
            yield check_event(spec.algorithm, mdp, before, event, solve_afresh)
        except InputError as error:
            raise InputError(error.message, ("events", index, *error.location)) from None


def check_size(events: list[Event]) -> None:
    worlds = (event.world for event in events if event.type == "set_world")
    cells = sum(world.rows * world.cols * (1 + len(world.changes)) for world in worlds)
    if len(events) > MAX_EVENTS or cells > MAX_EVENT_CELLS:
        limits = f"{MAX_EVENTS:,} changes, with {MAX_EVENT_CELLS:,} cells in their worlds"
        raise InputError(f"a run has room for {limits}; start a new one")


def check_event(algorithm_id: str, mdp: MDP, era: Era, event: Event, solve: Solve) -> Event:
    """Refuse what cannot happen to a run in this era. Returns it parsed: 0.5 and not "0.5"."""
    algorithm = find_algorithm(algorithm_id)
    if isinstance(event, Steered):
        if algorithm.step != "move":
            raise InputError(f"{algorithm.name} makes no moves to steer", ("action",))
        if era.params.get("behavior_policy") is not None:
            message = "importance sampling needs moves drawn from the behaviour policy, not steered"
            raise InputError(message, ("action",))
        action_of(mdp, event.action, ("action",))
    elif isinstance(event, ParamsChanged):
        changed = _resolve_params(mdp, algorithm, era.after(event).params).model_dump()
        for param in algorithm.params.describe():
            if not param.live and not np.array_equal(changed[param.name], era.params[param.name]):
                message = "it is fixed once a run has begun; start a new run"
                raise InputError(message, ("params", param.name))
        return ParamsChanged(step=event.step, params={name: changed[name] for name in event.params})
    else:
        world = era.after(event).world
        if fault := era.world.mismatch(world):
            raise InputError(f"{fault} cannot change during a run; start a new one", ("world",))
        changed_mdp = solve(world).mdp
        try:
            _resolve_params(changed_mdp, algorithm, era.params)
        except InputError as error:
            if error.location[:1] != ("params",):
                raise
            message = f"this run's {error.location[-1]} does not suit that world ({error.message})"
            raise InputError(f"{message}; start a new run", ("world",)) from None
    return event
