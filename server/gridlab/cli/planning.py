"""Reading a study from the command line: its entries, `--set` and `--over`."""

import re
from typing import Any

from gridlab.cli.settings import FILE, as_declared, read_settings, read_value
from gridlab.cli.worlds import open_world
from rlcore import InputError, World, load
from rlcore.agents.registry import find_algorithm
from rlcore.experiments.plan import MAX_ENTRIES, WORLD, Plan, StudyWish, make_plan, share_params
from rlcore.runs.local_files import with_files

_NEXT_SETTING = re.compile(r",(?=\s*[^\W\d][\w.]*=)")  # and not the comma of hidden=32,32


def read_plan(
    name: str, texts: list[str], settings: list[str], sweeps: list[str], budget: dict[str, Any]
) -> Plan:
    changes, shared = read_settings(settings)
    world = open_world(name, changes)
    entries = share_params([_read_entry(text, world) for text in texts], shared)
    for entry in entries:
        model = find_algorithm(entry["algorithm"]).params
        entry["params"] = with_files(as_declared(entry["params"], model))
    over = _read_sweeps(sweeps, entries[0]["algorithm"])
    fixed = {key for entry in entries for key in entry["params"]}
    for key in over:
        if key in fixed or key.removeprefix(WORLD) in changes:
            raise InputError(f"{key} is both set and swept; give it only to --over")
    try:
        return make_plan(world, StudyWish.parse(budget | {"entries": entries, "over": over}))
    except InputError as error:
        raise _as_typed(error, texts) from None


def _read_entry(text: str, world: World) -> dict[str, Any]:
    """`dyna_q`, or `dyna_q:planning_steps=5,label=Five`, which overrule the shared settings."""
    id, colon, rest = text.partition(":")
    algorithm, own, label = find_algorithm(id), [], None
    for setting in _NEXT_SETTING.split(rest) if colon else ():
        key, equals, value = setting.partition("=")
        if not equals or key.startswith(f"{FILE}."):
            raise InputError(f"write an entry as {id}:NAME=VALUE,NAME=VALUE, not {text!r:.80}")
        if key.strip() == "label":
            label = value
        else:
            own.append(setting)
    changes, params = read_settings(own)
    entry: dict[str, Any] = {"algorithm": id, "params": params}
    if changes:  # worlds with the same name would not tell the entries apart
        entry["world"] = load(world, **changes)
        label = label or ", ".join([algorithm.name, *(_plainly(each) for each in own)])
    return entry | {"label": label}


def _plainly(setting: str) -> str:
    return setting.strip().removeprefix(WORLD).replace("=", " ", 1)[:40]


def _read_sweeps(sweeps: list[str], algorithm: str) -> dict[str, list[Any]]:
    over: dict[str, list[Any]] = {}
    for sweep in sweeps:
        name, _, text = (part.strip() for part in sweep.partition("="))
        if not (name and text):
            raise InputError(f"--over takes NAME=VALUES, as in alpha=0.1,0.5, not {sweep!r:.80}")
        if name in over or len(over) == 2:
            raise InputError("--over takes one or two different settings")
        values = read_value(f"[{text}]")  # as JSON, so that a value may have commas of its own
        if not isinstance(values, list):
            values = [read_value(part) for part in text.split(",")]
        model = find_algorithm(algorithm).params
        over[name] = [as_declared({name: value}, model)[name] for value in values]
    return over


def _as_typed(error: InputError, texts: list[str]) -> InputError:
    """With the place of the fault named as on the command line."""
    match error.location:
        case ("entries", int(index), *rest):
            place = (texts[index][:60], *(part for part in rest if part != "params"))
            return InputError(f"{': '.join(map(str, place))}: {error.message}")
        case ("entries",):
            return InputError(f"give 1 to {MAX_ENTRIES} algorithms, not {len(texts)}")
        case (str(option), *rest):
            place = (f"--{option.replace('_', '-')}", *rest)
            return InputError(f"{' '.join(map(str, place))}: {error.message}")
    return error
