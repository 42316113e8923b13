"""`compare` and `sweep`."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

import numpy as np

from rlcore.experiments.plan import StudyWish, make_plan, share_params
from rlcore.experiments.running import run_study
from rlcore.experiments.study import Study
from rlcore.runs.local_files import with_files
from rlcore.worlds import WorldLike, load

EntryLike = str | Mapping[str, Any]


def compare(
    world: WorldLike,
    entries: EntryLike | Iterable[EntryLike],
    *,
    seeds: int = 20,
    first_seed: int = 0,
    steps: int | None = None,
    episodes: int | None = None,
    over: Mapping[str, Iterable[Any]] | None = None,
    executor: Executor | None = None,
    scheduler: str | None = None,
    **params: Any,
) -> Study:
    """Run each entry once for each seed, on one budget.

    An entry is an algorithm's id, or a dict of `algorithm`, `params`, `label` and `world`. Seeds
    run on all cores, or on `executor`, or on the Dask `scheduler` at that address. Other
    keywords are parameters for every entry that has them and does not give its own.
    """
    entries = [entries] if isinstance(entries, str | Mapping) else entries
    given = {
        "entries": share_params(
            [_with_local_files(entry) for entry in entries], with_files(params)
        ),
        "over": {name: _as_list(values) for name, values in (over or {}).items()},
        "seeds": seeds,
        "first_seed": first_seed,
        "steps": steps,
        "episodes": episodes,
    }
    study = Study(make_plan(load(world), StudyWish.parse(given)))
    run_study(study, executor=executor, scheduler=scheduler)
    return study


def sweep(
    world: WorldLike,
    entries: EntryLike | Iterable[EntryLike],
    over: Mapping[str, Iterable[Any]],
    **options: Any,
) -> Study:
    """As `compare`, at every combination of one or two settings: `{"world.slip": [0, 0.2]}`."""
    return compare(world, entries, over=over, **options)


def _with_local_files(entry: EntryLike) -> EntryLike:
    if not isinstance(entry, Mapping):
        return entry
    entry = dict(entry)
    if entry.get("world") is not None:
        entry["world"] = load(entry["world"])
    if isinstance(entry.get("params"), dict):
        entry["params"] = with_files(entry["params"])
    return entry


def _as_list(values: Any) -> Any:
    """Ranges and NumPy's arrays, as plain numbers."""
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        return values
    return [each.tolist() if isinstance(each, np.generic | np.ndarray) else each for each in values]
