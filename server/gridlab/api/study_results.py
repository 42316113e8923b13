"""A study's curves, boards and runs, and its files."""

from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query, Response

from gridlab.api import answers
from gridlab.api.study_info import RunSummary, StudyBoard, StudyCurve
from rlcore.experiments.report import Axis, Measure, Metric, Statistic

router = APIRouter(prefix="/experiments", tags=["experiments"])


@router.get("/{id}/curves", response_model=list[StudyCurve], responses=answers.problems(404))
async def get_study_curves(
    id: str,
    metric: Metric = "return",
    by: Axis | None = None,
    statistic: Statistic = "mean",
    arms: Annotated[list[int] | None, Query()] = None,
) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.get("/{id}/boards/{arm}", response_model=StudyBoard, responses=answers.problems(404))
async def get_study_board(id: str, arm: int) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.get("/{id}/runs", response_model=list[RunSummary], responses=answers.problems(404))
async def get_study_runs(id: str, arm: int | None = None) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.get("/{id}/runs.csv", response_class=Response, responses=answers.problems(404))
async def get_study_runs_csv(
    id: str,
) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.get("/{id}/table.csv", response_class=Response, responses=answers.problems(404))
async def get_study_table_csv(id: str, statistic: Statistic = "mean") -> Response:
    """To follow."""
    raise HTTPException(501)


@router.get("/{id}/curves.csv", response_class=Response, responses=answers.problems(404))
async def get_study_curves_csv(
    id: str,
    metric: Metric = "return",
    by: Axis | None = None,
    statistic: Statistic = "mean",
    arms: Annotated[list[int] | None, Query()] = None,
) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.get("/{id}/plot.{format}", response_class=Response, responses=answers.problems(404))
async def get_study_plot(
    id: str,
    format: Literal["svg", "png"],
    kind: Literal["curves", "lines", "heatmap"] | None = None,
    measure: Measure = "mean_return",
    metric: Metric = "return",
    by: Axis | None = None,
    statistic: Statistic = "mean",
    arms: Annotated[list[int] | None, Query()] = None,
) -> Response:
    """To follow."""
    raise HTTPException(501)
