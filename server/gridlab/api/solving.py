"""The exact solution of a world."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Request, Response

from gridlab.api import answers
from gridlab.api.context import TheRoster, answer, while_connected
from gridlab.api.requests import SOLVE_EXAMPLES, SolveRequest
from gridlab.encoding import to_json
from gridlab.live.frames import solution_packet

router = APIRouter(tags=["solving"])


@router.post("/solve", response_model=answers.Solution)
async def solve(
    body: Annotated[SolveRequest, Body(openapi_examples=SOLVE_EXAMPLES)],
    request: Request,
    roster: TheRoster,
    format: Annotated[
        Literal["json", "binary"], Query(description="`binary`: a packet with a SolutionHeader")
    ] = "json",
) -> Response:
    """The optimal values and policy, or a given policy's values. Disconnecting abandons it."""

    def job() -> Response:
        solution = roster.solutions.of(body.world)
        if body.policy is not None:
            solution = solution.under(body.policy)
        if format == "binary":
            return Response(solution_packet(solution), media_type="application/octet-stream")
        return answer(to_json(solution.to_dict(evaluated=body.policy is not None)))

    return await while_connected(request, roster.lanes.solving(body.world).do(job))
