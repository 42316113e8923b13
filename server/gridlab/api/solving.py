"""The exact solution of a world."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Request, Response

from gridlab.api import answers
from gridlab.api.context import TheRoster, answer, while_connected
from gridlab.api.requests import SOLVE_EXAMPLES, SolveRequest
from gridlab.api.tables import csv_file
from gridlab.encoding import to_json
from gridlab.live.frames import solution_packet
from gridlab.spreadsheets import tables_csv

router = APIRouter(tags=["solving"])


@router.post("/solve", response_model=answers.Solution)
async def solve(
    body: Annotated[SolveRequest, Body(openapi_examples=SOLVE_EXAMPLES)],
    request: Request,
    roster: TheRoster,
    format: Annotated[
        Literal["json", "binary", "csv"],
        Query(description="`binary`: a packet with a SolutionHeader; `csv`: a line for each cell"),
    ] = "json",
    tables: Annotated[str, Query(description="What a packet carries")] = "values,q,arrows,signs",
    held: Annotated[int, Query(ge=0, description="A packet's keys, as a mask of `key_colors`")] = 0,
) -> Response:
    """The optimal values and policy, or a given policy's values. Disconnecting abandons it."""

    def job() -> Response:
        solution = roster.solutions.of(body.world)
        if body.policy is not None:
            solution = solution.under(body.policy, body.epsilon)
        if format == "binary":
            packet = solution_packet(solution, tables.split(","), held)
            return Response(packet, media_type="application/octet-stream")
        evaluated = body.policy is not None
        if format == "csv":
            return csv_file("solution", tables_csv(solution.mdp, solution.tables(evaluated)))
        return answer(to_json(solution.to_dict(evaluated)))

    roster.quotas.check_world(request.state.person.id, body.world)
    return await while_connected(request, roster.lanes.solving(body.world).do(job))
