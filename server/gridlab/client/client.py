"""`gridlab.Client`. Every method takes as a world whatever `rlcore.load` takes, or a saved id."""

import base64
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import quote

from gridlab.client.answers import Marking, Solution
from gridlab.client.connection import Connection, Json
from gridlab.client.jobs import Run, Study
from gridlab.client.sending import Environment, copy_of, tabulator, to_wire, world_of
from gridlab.client.watching import Moves, Watch
from rlcore import PRESETS, InputError, World, load
from rlcore.worlds import WorldLike


class Client:
    """Bad input raises `rlcore.InputError`; the server's other refusals, `ServerError`."""

    def __init__(self, url: str = "http://127.0.0.1:8000", token: str | None = None) -> None:
        """A shared server needs a `token`: this one, or a link's as `url`, or GRIDLAB_TOKEN."""
        self._connection = Connection(url, token)
        self.url = self._connection.url

    def watch(
        self,
        world: WorldLike | Environment,
        *,
        moves: Moves = None,
        name: str | None = None,
        tag: str | None = None,
        **changes: Any,
    ) -> Watch:
        """Show your own training loop in the browser: call `update` in it. Prints the link.

        `moves` is the order of your actions, if not the world's: a list, or "frozen_lake".
        Other keywords change the world's fields, as in `rlcore.load`.
        """
        body = {"world": self._changed(world, changes), "name": name, "tag": tag}
        run = Run(self._connection, self._connection.ask("POST", "runs/own", body))
        print(f"Watch it at {run.url}", flush=True)
        # It has a connection of its own, so that it can outlive this client.
        return Watch(Connection(self.url, self._connection.token), run.info, moves)

    def start(
        self,
        world: WorldLike,
        algorithm: str,
        *,
        seed: int | None = None,
        steps: int | None = None,
        episodes: int | None = None,
        stop_when_optimal: bool = False,
        events: Sequence[Any] = (),
        speed: float | None = None,
        paused: bool = False,
        name: str | None = None,
        tag: str | None = None,
        **params: Any,
    ) -> Run:
        """Train on the server, as `rlcore.train` does here. Other keywords are parameters."""
        body: Json = {"world": world_of(world), "algorithm": algorithm}
        body |= {"seed": seed, "steps": steps, "episodes": episodes, "events": list(events)}
        body |= {"stop_when_optimal": stop_when_optimal, "speed": speed, "paused": paused}
        body |= {"params": _with_data(params), "name": name, "tag": tag}
        return Run(self._connection, self._connection.ask("POST", "runs", body))

    def run(self, id: str) -> Run:
        return Run(self._connection, self._connection.ask("GET", f"runs/{quote(id, safe='')}"))

    def runs(self, tag: str | None = None) -> list[Run]:
        """Oldest first."""
        infos = self._connection.ask("GET", "runs", tag=tag)
        return [Run(self._connection, info) for info in infos]

    def compare(
        self,
        world: WorldLike,
        entries: Sequence[str | Mapping[str, Any]],
        *,
        seeds: int | None = None,
        first_seed: int | None = None,
        steps: int | None = None,
        episodes: int | None = None,
        over: Mapping[str, Any] | None = None,
        name: str | None = None,
    ) -> Study:
        """Start a study, as `rlcore.compare` does here; with `over`, a sweep."""
        listed = [entries] if isinstance(entries, str) else entries
        body = {"world": world_of(world), "entries": [_entry(each) for each in listed]}
        options = {"seeds": seeds, "first_seed": first_seed, "steps": steps, "episodes": episodes}
        body |= _given(**options, over=over, name=name)
        return Study(self._connection, self._connection.ask("POST", "experiments", body))

    def study(self, id: str) -> Study:
        info = self._connection.ask("GET", f"experiments/{quote(id, safe='')}")
        return Study(self._connection, info)

    def solve(self, world: WorldLike, policy: Any = None, epsilon: float | None = None) -> Solution:
        """The exact solution, or a policy's values."""
        body = {"world": world_of(world), "policy": copy_of(policy), "epsilon": epsilon}
        return Solution.read(self._connection.ask("POST", "solve", body))

    def grade(
        self,
        world: WorldLike | Environment,
        table: Any = None,
        *,
        policy: Any = None,
        q: Any = None,
        values: Any = None,
        file: str | os.PathLike[str] | None = None,
        kind: Literal["q", "policy", "values"] | None = None,
        moves: Moves = None,
        keep: bool = False,
        **changes: Any,
    ) -> Marking:
        """Mark tables as `rlcore.grade` does, or a file. With `keep`, `url` shows the board."""
        if table is not None and _given(policy=policy, q=q, values=values, file=file):
            raise InputError("name each of several tables: q=, policy=, values=", ("table",))
        if isinstance(table, str) and table.isidentifier():
            policy, table = table, None
        elif isinstance(table, str | os.PathLike):
            file, table = table, None
        named = self._changed(world, changes)
        tables = _given(policy=policy, q=q, values=values, table=table)
        if any(map(callable, tables.values())):
            tabulate = tabulator(self._whole(named))
            tables = {name: tabulate(each) for name, each in tables.items()}
        body = {"world": named, "moves": moves, "kind": kind, "keep": keep} | copy_of(tables)
        if table is not None:  # the server tells what a file holds
            body["file"] = base64.b64encode(to_wire(body.pop("table"))).decode()
        if file is not None:
            body["file"] = base64.b64encode(Path(file).read_bytes()).decode()
        return Marking.read(self._connection.ask("POST", "grade", body))

    def close(self) -> None:
        self._connection.close()

    def _changed(self, world: WorldLike | Environment, changes: Json) -> str | World:
        named = world_of(world)
        if not changes:
            return named
        is_preset = isinstance(named, str) and named in PRESETS
        return load(named if is_preset else self._whole(named), **changes)

    def _whole(self, world: str | World) -> World:
        if isinstance(world, World):
            return world
        return load(self._connection.ask("POST", "worlds/export", {"world": world}))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Client({self.url!r})"


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _with_data(params: dict[str, Any]) -> dict[str, Any]:
    if "data" not in params:
        return params
    from rlcore.runs.local_files import with_files  # it brings in numba

    return with_files(params)


def _entry(entry: str | Mapping[str, Any]) -> Any:
    if not isinstance(entry, Mapping):
        return entry
    world = entry.get("world")
    params = _with_data(dict(entry.get("params", {})))
    return {**entry, "params": params, "world": None if world is None else world_of(world)}
