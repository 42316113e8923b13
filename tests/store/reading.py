"""Everything that can be read of a run, and of the database itself."""

import json
import sqlite3
from contextlib import closing

from tests.api.client import read

SHEETS = ("returns.csv", "snapshot.csv", "curve.csv", "grades.csv", "updates.csv")
PARTS = ("snapshot", "returns", "distribution?cell=0,0", *SHEETS)
TABLES = ["values", "q", "visits", "arrows", "chances", "wrong", "error", "true_values"]


def info(api, run):
    return {name: value for name, value in api.fetch(run).items() if name != "url"}


def answers(api, run):
    """Byte for byte."""
    responses = {part: api.get(f"/runs/{run}/{part}") for part in PARTS}
    responses["rollout"] = api.post(f"/runs/{run}/rollout", json={"seed": 1})
    return {part: (each.status_code, each.content) for part, each in responses.items()}


def streams(api, run):
    with api.stream(run) as socket:
        messages = list(socket)
    with api.stream(run, "?format=binary") as socket:
        messages += [socket.recv(50), socket.recv(50)]
        socket.send(json.dumps({"type": "view", "tables": TABLES, "cell": [0, 0], "held": 1}))
        return [*messages, socket.recv(50)]


def everything(api, run):
    return streams(api, run), info(api, run), answers(api, run)


def browse(api, kind, **query):
    return read(api.get("/library", params={"kind": kind, **query}))


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "gridlab.db")) as database, database:
        return database.execute(statement, values).fetchall()


def row_counts(folder):
    tables = ("worlds", "runs", "archives", "contents")
    return [sql(folder, f"SELECT count(*) FROM {table}")[0][0] for table in tables]
