"""A run's tables and curves, for spreadsheets."""

import asyncio
from typing import Any

import numpy as np
from fastapi import APIRouter, Response

from gridlab.api import answers
from gridlab.api.context import TheRun
from gridlab.api.results import fresh_snapshot
from gridlab.spreadsheets import records_csv, tables_csv, to_csv

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}

router = APIRouter(
    prefix="/runs/{id}",
    tags=["results"],
    default_response_class=Response,
    responses=CSV | answers.problems(404),
)


def csv_file(name: str, content: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(content, headers=headers, media_type="text/csv")


@router.get("/snapshot.csv", responses=answers.problems(409))
async def get_snapshot_csv(run: TheRun) -> Response:
    """The tables as they are now, with a line for each cell where the agent can stand."""
    snapshot = await fresh_snapshot(run)

    def encode() -> bytes:
        tables = snapshot.tables()
        layers = tables.pop("layers")
        return tables_csv(snapshot.mdp, tables | layers)

    return csv_file(f"tables-{run.id}", await asyncio.to_thread(encode))


@router.get("/returns.csv")
async def get_returns_csv(run: TheRun) -> Response:
    """The latest 100,000 episodes, with the columns `episode`, `return` and `length`."""
    await run.refresh(history=True)
    history = run.history
    numbers = history.first_episode + np.arange(len(history.returns))
    columns = {"episode": numbers, "return": history.returns, "length": history.lengths}
    return csv_file(f"returns-{run.id}", await asyncio.to_thread(to_csv, columns))


@router.get("/curve.csv")
async def get_curve_csv(run: TheRun) -> Response:
    """The whole run in at most 1,000 buckets: of episodes, or of a planner's sweeps."""
    await run.refresh()
    is_planner = run.curves.episodes is None
    bucket = answers.SweepBucket if is_planner else answers.EpisodeBucket
    rows = run.curves.sweep_rows() if is_planner else run.curves.episode_rows()
    return csv_file(f"curve-{run.id}", records_csv(list(bucket.model_fields), rows))


@router.get("/grades.csv")
async def get_grades_csv(run: TheRun) -> Response:
    """The policy's true value, and the error of its values, at steps along the way."""
    await run.refresh()
    rows = [vars(mark) for mark in run.marks]
    return csv_file(f"grades-{run.id}", records_csv(list(answers.Mark.model_fields), rows))
