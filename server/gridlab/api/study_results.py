"""A study's curves, boards and runs, and its files."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from gridlab.api.context import answer
from gridlab.api.errors import blamed_on_the_query
from gridlab.api.files import BYTES
from gridlab.api.studies import MISSING, TheShelf, TheStudy, runs_json
from gridlab.api.study_info import RunSummary, StudyBoard, StudyCurve
from gridlab.api.tables import CSV, csv_file
from gridlab.encoding import to_json
from gridlab.studies.held import HeldStudy
from gridlab.studies.shelf import Shelf
from rlcore.experiments import tidy
from rlcore.experiments.exports import Format, Kind, PlotWish, chosen_arms
from rlcore.experiments.report import Axis, Measure, Metric, Statistic

PICTURES = {"svg": "image/svg+xml", "png": "image/png", "pdf": "application/pdf"}

router = APIRouter(prefix="/experiments/{id}", tags=["experiments"], responses=MISSING)

Arms = Annotated[list[int] | None, Query(description="Places in `plan.arms`")]


def _check_arm(held: HeldStudy, arm: int) -> None:
    if arm not in range(count := len(held.study.plan.arms)):
        raise HTTPException(404, f"this study has arms 0 to {count - 1}, and no arm {arm}")


@router.get("/curves", response_model=list[StudyCurve])
async def get_study_curves(
    held: TheStudy,
    shelf: TheShelf,
    metric: Metric = "return",
    by: Axis | None = None,
    statistic: Statistic = "mean",
    arms: Arms = None,
) -> Response:
    """Curves with their 95% bands; by default, those of the first 12 arms."""
    with blamed_on_the_query():
        chosen = chosen_arms(held.study.plan, arms)
    which = metric, by or held.study.axis, statistic

    def job() -> bytes:
        return to_json([held.study.curve(arm, *which) for arm in chosen])

    return answer(await held.report(("curves", *which, *chosen), job, shelf.reporting(held)))


@router.get("/boards/{arm}", response_model=StudyBoard)
async def get_study_board(held: TheStudy, shelf: TheShelf, arm: int) -> Response:
    """An arm's values, visits and policy, averaged over its seeds."""
    _check_arm(held, arm)

    def job() -> bytes:
        return to_json(vars(held.study.board(arm)))

    return answer(await held.report(("board", arm), job, shelf.reporting(held)))


@router.get("/runs", response_model=list[RunSummary])
async def get_study_runs(held: TheStudy, shelf: TheShelf, arm: int | None = None) -> Response:
    """A summary of each seed, of one arm or of all."""
    if arm is not None:
        _check_arm(held, arm)

    def job() -> bytes:
        return runs_json(held.study) if arm is None else to_json(list(held.study.runs_of(arm)))

    key = "runs" if arm is None else ("runs", arm)
    return answer(await held.report(key, job, shelf.reporting(held)))


@router.get("/runs.csv", response_class=Response, responses=CSV)
async def get_study_runs_csv(held: TheStudy, shelf: TheShelf) -> Response:
    """A line for each arm and seed."""
    return await _spreadsheet(held, shelf, "runs", PlotWish())


@router.get("/table.csv", response_class=Response, responses=CSV)
async def get_study_table_csv(
    held: TheStudy, shelf: TheShelf, statistic: Statistic = "mean"
) -> Response:
    """A line for each arm and measure."""
    return await _spreadsheet(held, shelf, "table", PlotWish(statistic=statistic))


@router.get("/curves.csv", response_class=Response, responses=CSV)
async def get_study_curves_csv(
    held: TheStudy,
    shelf: TheShelf,
    metric: Metric = "return",
    by: Axis | None = None,
    statistic: Statistic = "mean",
    arms: Arms = None,
) -> Response:
    """A line for each point of each curve; by default, of every arm."""
    wish = PlotWish(metric=metric, by=by, statistic=statistic, arms=tuple(arms or ()))
    with blamed_on_the_query():
        return await _spreadsheet(held, shelf, "curves", wish)


async def _spreadsheet(
    held: HeldStudy, shelf: Shelf, sheet: tidy.Sheet, wish: PlotWish
) -> Response:
    job = partial(tidy.to_csv, held.study, sheet, wish)
    content = await held.report((sheet, wish), job, shelf.reporting(held))
    return csv_file(f"study-{held.id}-{sheet}", content)


@router.get(
    "/plot.{format}",
    response_class=Response,
    responses={200: {"content": dict.fromkeys(PICTURES.values(), BYTES)}},
)
async def get_study_plot(
    held: TheStudy,
    shelf: TheShelf,
    format: Format,
    kind: Kind | None = None,
    metric: Metric | None = None,
    by: Axis | None = None,
    statistic: Statistic = "mean",
    arms: Arms = None,
    measure: Measure | None = None,
) -> Response:
    """A figure for a report: `curves` of a metric, or a sweep's measure as `lines` or `heatmap`."""
    chosen = {"kind": kind, "metric": metric, "by": by, "arms": arms, "measure": measure}
    wish = PlotWish.parse(chosen | {"statistic": statistic, "title": held.record.name})

    def job() -> bytes:
        from rlcore.experiments import plots  # matplotlib takes long to import

        return plots.draw(held.study, wish).render(format)

    with blamed_on_the_query():
        content = await held.report((format, wish), job, shelf.plotting)
    headers = {"Content-Disposition": f'attachment; filename="study-{held.id}.{format}"'}
    return Response(content, headers=headers, media_type=PICTURES[format])
