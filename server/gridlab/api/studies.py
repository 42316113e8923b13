"""Starting, finding and deleting studies."""

from fastapi import APIRouter, HTTPException, Response

from gridlab.api import answers, requests
from gridlab.api.runs import Wait
from gridlab.api.study_info import StudyBrief, StudyInfo, StudyRequest
from rlcore.experiments.report import Statistic
from rlcore.validation import Strict

router = APIRouter(prefix="/experiments", tags=["experiments"])


class StudyName(Strict):
    name: requests.Label | None


@router.post("", status_code=201, response_model=StudyInfo, responses=answers.problems(429))
async def start_study(body: StudyRequest, runs: bool = True) -> Response:
    """Run many seeds of each entry in the background."""
    raise HTTPException(501)


@router.get("", response_model=list[StudyBrief])
async def list_studies() -> Response:
    """The studies, newest first."""
    raise HTTPException(501)


@router.get("/{id}", response_model=StudyInfo, responses=answers.problems(404))
async def get_study(
    id: str, wait: Wait = 0, statistic: Statistic = "mean", runs: bool = True
) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.post("/{id}/stop", response_model=StudyInfo, responses=answers.problems(404))
async def stop_study(id: str, statistic: Statistic = "mean", runs: bool = True) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.post("/{id}/resume", response_model=StudyInfo, responses=answers.problems(404))
async def resume_study(id: str, statistic: Statistic = "mean", runs: bool = True) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.post("/{id}/restore", response_model=StudyInfo, responses=answers.problems(404))
async def restore_study(id: str, statistic: Statistic = "mean", runs: bool = True) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.patch("/{id}", response_model=StudyInfo, responses=answers.problems(404))
async def rename_study(
    id: str, body: StudyName, statistic: Statistic = "mean", runs: bool = True
) -> Response:
    """To follow."""
    raise HTTPException(501)


@router.delete("/{id}", status_code=204, responses=answers.problems(404))
async def delete_study(
    id: str,
) -> Response:
    """To follow."""
    raise HTTPException(501)
