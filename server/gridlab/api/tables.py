"""A run's tables and curves for spreadsheets; and the one too large for that, cell by cell."""

import asyncio
from functools import partial
from typing import Annotated, Any

import numpy as np
from fastapi import APIRouter, Query, Response

from gridlab.api import answers
from gridlab.api.context import TheRun, answer
from gridlab.api.errors import blamed_on_the_query
from gridlab.api.results import fresh_snapshot
from gridlab.spreadsheets import records_csv, tables_csv, to_csv
from rlcore.runs.snapshot import CellDistribution

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}

router = APIRouter(prefix="/runs/{id}", tags=["results"], responses=answers.problems(404))
spreadsheet = partial(router.get, response_class=Response, responses=CSV)


def csv_file(name: str, content: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(content, headers=headers, media_type="text/csv")


@spreadsheet("/snapshot.csv", responses=CSV | answers.problems(409))
async def get_snapshot_csv(run: TheRun) -> Response:
    """The tables as they are now, with a line for each cell where the agent can stand."""
    snapshot = await fresh_snapshot(run)

    def encode() -> bytes:
        tables = snapshot.tables() | {"true_values": snapshot.true_values}
        del tables["layers"]
        return tables_csv(snapshot.mdp, tables | snapshot.layers)

    return csv_file(f"tables-{run.id}", await asyncio.to_thread(encode))


@spreadsheet("/returns.csv")
async def get_returns_csv(run: TheRun) -> Response:
    """The latest 100,000 episodes, with the columns `episode`, `return` and `length`."""
    await run.refresh(history=True)
    history = run.history
    numbers = history.first_episode + np.arange(len(history.returns))
    columns = {"episode": numbers, "return": history.returns, "length": history.lengths}
    return csv_file(f"returns-{run.id}", await asyncio.to_thread(to_csv, columns))


@spreadsheet("/curve.csv")
async def get_curve_csv(run: TheRun) -> Response:
    """The whole run in at most 1,000 buckets: of episodes, or of a planner's sweeps."""
    await run.refresh()
    is_planner = run.curves.episodes is None
    bucket = answers.SweepBucket if is_planner else answers.EpisodeBucket
    rows = run.curves.sweep_rows() if is_planner else run.curves.episode_rows()
    return csv_file(f"curve-{run.id}", records_csv(list(bucket.model_fields), rows))


@spreadsheet("/updates.csv")
async def get_updates_csv(run: TheRun) -> Response:
    """The algorithm's own curves, such as its loss, in at most 250 rows."""
    await run.refresh()
    return csv_file(f"updates-{run.id}", to_csv(run.curves.updates or {"step": []}))


@spreadsheet("/grades.csv")
async def get_grades_csv(run: TheRun) -> Response:
    """The policy's true value, and the error of its values, at steps along the way."""
    await run.refresh()
    rows = [vars(mark) for mark in run.marks]
    return csv_file(f"grades-{run.id}", records_csv(list(answers.Mark.model_fields), rows))


@router.get(
    "/distribution", response_model=CellDistribution | None, responses=answers.problems(409)
)
async def get_distribution(
    run: TheRun,
    cell: Annotated[str, Query(pattern="^[0-9]{1,9}, ?[0-9]{1,9}$", description="row,column")],
    held: Annotated[int, Query(ge=0, description="The keys held, as a bit mask")] = 0,
) -> Response:
    """The chances of each return after each action; null if it learns none, or none there."""
    snapshot, (row, col) = await fresh_snapshot(run), map(int, cell.split(","))
    with blamed_on_the_query():
        return answer(snapshot.distribution((row, col), held))
