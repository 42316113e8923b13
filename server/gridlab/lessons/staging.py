"""A step's blocks, checked against what the steps before it have set up."""

from typing import Any

from gridlab.lessons.blocks import Block, LessonError
from gridlab.lessons.matrix import check_tiny
from gridlab.lessons.model import (
    Claim,
    LessonMatrix,
    LessonPrediction,
    LessonRun,
    LessonSetup,
    LessonShow,
    LessonStudy,
)
from rlcore import InputError, World
from rlcore.agents.registry import find_algorithm
from rlcore.experiments.plan import StudyWish, as_entry, make_plan, share_params
from rlcore.mdp.build import build_mdp
from rlcore.mdp.policies import DERIVED_POLICIES, read_policy
from rlcore.mdp.sampling import require_start
from rlcore.runs.events import Era, Event, ParamsChanged, WorldChanged, varied_world
from rlcore.runs.spec import Spec, Wish, check_event, resolve, solve_afresh
from rlcore.validation import unknown

MAX_STATES, MAX_ARMS = 4096, 48
LAYERS = ("value", "q", "visits", "error", "optimal", "truth")
CHARTS = ("return", "length", "worth", "error", "change")
CLAIM_KEYS = ("of", "is", "within", "above", "below", "moves")


def spec_of(setup: LessonSetup) -> Spec:
    return resolve(build_mdp(setup.world), Wish.parse(setup.model_dump(exclude={"world"})))


def wish_of(study: LessonStudy) -> StudyWish:
    return StudyWish.parse({name: getattr(study, name) for name in StudyWish.model_fields})


def change_of(kind: str, run: LessonRun, algorithm: str, era: Era, step: int) -> Event | None:
    """The run's `set_params` or `set_world` as an event, if it has one."""
    if (given := getattr(run, kind)) is None:
        return None
    try:
        event: Event = (
            ParamsChanged(step=step, params=given)
            if kind == "set_params"
            else WorldChanged(step=step, world=varied_world(era.world, given))
        )
        return check_event(algorithm, build_mdp(era.world), era, event, solve_afresh)
    except InputError as error:
        raise InputError(error.message, (kind, *error.location[1:])) from None


class Stagehand:
    """Takes the steps in order."""

    def __init__(self) -> None:
        self._setup: LessonSetup | None = None
        self._era: Era | None = None

    def stage(self, blocks: dict[str, Block]) -> dict[str, Any]:
        """The fields of a LessonStep."""
        if "compare" in blocks and (others := blocks.keys() & {"setup", "run", "matrix"}):
            message = f"a step that compares has no {min(others)} block; begin another step"
            raise LessonError(blocks[min(others)].line, message)
        fields: dict[str, Any] = {}
        readers = {
            "setup": self._read_setup,
            "predict": lambda given: {"predict": LessonPrediction.parse(given)},
            "run": self._read_run,
            "compare": self._read_study,
            "matrix": self._read_matrix,
        }
        for kind, read in readers.items():
            if block := blocks.get(kind):
                with block.blamed():
                    fields |= read(_mapping(block.data))
        return fields | {"claims": _claims(blocks["check"]) if "check" in blocks else []}

    def _read_setup(self, given: dict[str, Any]) -> dict[str, Any]:
        _check_keys(given, [*LessonSetup.model_fields, *LessonShow.model_fields, "play"])
        show = LessonShow.parse({k: given.pop(k) for k in LessonShow.model_fields if k in given})
        setup = self._begin(given) if given else None
        self._check_show(show)
        return {"setup": setup, "show": show}

    def _begin(self, given: dict[str, Any]) -> LessonSetup:
        if (is_played := given.pop("play", False)) not in (True, False):
            raise InputError("must be true or false", ("play",))
        if is_played and (extra := given.keys() - {"world", "seed"}):
            raise InputError("playing by hand takes only a world and a seed", (min(extra),))
        if not is_played and not given.get("algorithm"):
            raise InputError("name an `algorithm`, or say `play: true`")
        setup = LessonSetup.parse(given | {"world": self._world(given)})
        require_start(build_mdp(setup.world))
        self._setup, self._era = setup, Era(setup.world, {} if is_played else spec_of(setup).params)
        return setup

    def _world(self, given: dict[str, Any]) -> World:
        """By default, the one that was last set up."""
        if "world" in given:
            return _read_world(given["world"], "world")
        if self._setup is None:
            raise InputError("name a `world`: a preset, or its fields")
        return self._setup.world

    def _present(self) -> tuple[LessonSetup, Era]:
        if self._setup is None or self._era is None:
            raise InputError("no step so far has set up a world")
        return self._setup, self._era

    def _check_show(self, show: LessonShow) -> None:
        setup, era = self._present()
        if setup.algorithm is None:
            for name in show.model_fields_set:
                raise InputError("there is no run to show while playing by hand", (name,))
            return
        algorithm = find_algorithm(setup.algorithm)
        charts = [
            *CHARTS,
            *algorithm.charts,
            *(["scatter", "predicted"] if algorithm.estimates else []),
        ]
        for name, known in (("layer", [*LAYERS, *algorithm.layers]), ("chart", charts)):
            if (chosen := getattr(show, name)) not in (None, *known):
                raise InputError(f"{chosen!r:.40} is not one of {', '.join(known)}", (name,))
        rows, cols = era.world.rows, era.world.cols
        if show.cell and not (0 <= show.cell[0] < rows and 0 <= show.cell[1] < cols):
            raise InputError(f"it is outside the grid of {rows} x {cols}", ("cell",))

    def _read_run(self, given: dict[str, Any]) -> dict[str, Any]:
        if isinstance(name := given.get("set_world"), str):
            given["set_world"] = {"preset": name}
        run, (setup, era) = LessonRun.parse(given), self._present()
        if setup.algorithm is None:
            raise InputError("there is nothing to run: the last setup is played by hand")
        if run.episodes and (algorithm := find_algorithm(setup.algorithm)).step != "move":
            raise InputError(f"{algorithm.name} plays no episodes; give steps", ("episodes",))
        for kind in ("set_params", "set_world"):
            if event := change_of(kind, run, setup.algorithm, era, 0):
                self._era = era = era.after(event)
        return {"run": run}

    def _read_study(self, given: dict[str, Any]) -> dict[str, Any]:
        _check_keys(given, [*LessonStudy.model_fields, "params"])
        world, shared = self._world(given), given.get("params", {})
        wished = {name: given[name] for name in StudyWish.model_fields if name in given}
        if isinstance(entries := wished.get("entries"), list):
            for at, entry in enumerate(map(as_entry, entries)):
                if isinstance(entry, dict) and "world" in entry:
                    entry["world"] = _read_world(entry["world"], "entries", at, "world")
            wished["entries"] = share_params(entries, _mapping(shared))
        wish = StudyWish.parse(wished)
        arms = len(wish.entries)
        for values in wish.over.values():
            arms *= len(values)
        if arms > MAX_ARMS:
            raise InputError(f"a lesson's study has room for {MAX_ARMS} combinations", ("over",))
        make_plan(world, wish)
        shown = {name: given.get(name) for name in ("metric", "measure")}
        return {"compare": LessonStudy.parse(dict(wish) | shown | {"world": world})}

    def _read_matrix(self, given: dict[str, Any]) -> dict[str, Any]:
        (_, era), matrix = self._present(), LessonMatrix.parse(given)
        check_tiny(mdp := build_mdp(era.world))
        if matrix.policy is None:
            policy, epsilon = era.params.get("policy", "uniform"), era.params.get("epsilon")
            is_used = policy == "epsilon_optimal"
            return {"matrix": LessonMatrix(policy=policy, epsilon=epsilon if is_used else None)}
        if not (isinstance(matrix.policy, str) and matrix.policy in DERIVED_POLICIES):
            read_policy(mdp, matrix.policy)
        return {"matrix": matrix}


def _mapping(given: Any) -> dict[str, Any]:
    if not isinstance(given, dict | None):
        raise InputError("expected lines of `name: value`, with a space after each colon")
    return dict(given or {})


def _check_keys(given: dict[str, Any], known: Any) -> None:
    for key in given:
        if key not in known:
            raise InputError(unknown("key", key, known))


def _read_world(given: Any, *location: str | int) -> World:
    # A name is a preset's and never a path: a lesson must not read the server's files.
    world = World.parse({"preset": given} if isinstance(given, str) else given, location)
    if world.n_states > MAX_STATES:
        raise InputError(f"a lesson's world has room for {MAX_STATES:,} states", location)
    return world


def _claims(block: Block) -> list[Claim]:
    claims = []
    if not isinstance(block.data, list):
        raise LessonError(block.line, "check: give a list, as in `- {of: steps, is: 100}`")
    for at, given in enumerate(block.data):
        with block.blamed(at):
            _check_keys(fields := _mapping(given), CLAIM_KEYS)
            fields = {"equals" if key == "is" else key: value for key, value in fields.items()}
            claims.append(Claim.parse(fields | {"line": block.line_at((at,))}))
    return claims
