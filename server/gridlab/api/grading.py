"""Marking a table that was learned elsewhere."""

from dataclasses import replace
from typing import Annotated, Any, Self

from fastapi import APIRouter, Body, Query, Request, Response
from pydantic import Base64Bytes, Field, model_validator

from gridlab.api import answers, requests
from gridlab.api.context import TheRoster, answer, while_connected
from gridlab.api.files import BYTES, file_in
from gridlab.api.rationing import check_storage
from gridlab.api.run_info import run_url
from gridlab.api.world_field import WorldField, fetch_worlds
from gridlab.live.batches import GivenTables
from gridlab.live.given import Given, GivenSnapshot, own_spec
from gridlab.live.grader import graded
from gridlab.live.results import Results
from gridlab.live.roster import Roster
from gridlab.store.runs import RunRecord
from gridlab.store.schema import new_id, now
from rlcore import InputError
from rlcore.exact.grade import Judge
from rlcore.exact.marking import mark_tables
from rlcore.mdp.actions import Order
from rlcore.mdp.table_files import TableFile, TableKind, read_table_file
from rlcore.runs.records import Curves, History
from rlcore.worlds.moves import Cell, Move

router = APIRouter(prefix="/grade", tags=["your own agent"])

EXAMPLES = requests.examples(
    actions={"world": {"grid": ["S..", ".#G"]}, "policy": [1, 1, 2, 1, 0, 0]},
    in_gymnasiums_order={
        "world": "frozen_lake",
        "policy": [0, 3, 3, 3, 0, 0, 0, 0, 3, 1, 0, 0, 0, 2, 1, 0],
        "moves": "frozen_lake",
    },
)
A_FILE = {"application/octet-stream": BYTES | {"example": "0,3,3,3\n0,0,0,0\n3,1,0,0\n0,2,1,0\n"}}
KIND = "What the file holds; guessed if left out"
KEEP = "Store it as a finished run, which `url` shows on the board"


class GradeRequest(GivenTables):
    world: WorldField
    file: Base64Bytes | None = Field(None, description="CSV, JSON or .npy, in place of tables")
    kind: TableKind | None = Field(None, description=KIND)
    keep: bool = Field(False, description=KEEP)
    name: requests.Label | None = Field(None, description="Of the run that is kept")

    @model_validator(mode="after")
    def _check_one(self) -> Self:
        if self.file is not None and self.tables:
            raise InputError("give a file or tables, not both")
        return self


class Marking(answers.Scores):
    wrong_cells: list[Cell]
    notes: list[str]
    better_moves: list[Move] | None = Field(description="An order in which it does far better")
    kind: TableKind = Field(description="The table that gave the policy")
    moves: list[Move] = Field(description="The order that it was read in")
    id: str | None = Field(description="Of its run, if it is kept")
    url: str | None


@router.post("", response_model=Marking)
async def grade(
    body: Annotated[GradeRequest, Body(openapi_examples=EXAMPLES)],
    request: Request,
    roster: TheRoster,
) -> Response:
    """Mark a policy, or the one that is greedy for `q` or `values`, against the exact solution."""
    return await _grade(body, request, roster)


@router.post(
    "/file",
    response_model=Marking,
    openapi_extra={"requestBody": {"required": True, "content": A_FILE}},
)
async def grade_file(
    request: Request,
    roster: TheRoster,
    world: Annotated[str, Query(description="A preset or a saved id", examples=["frozen_lake"])],
    moves: Annotated[str | None, Query(description="`frozen_lake`, or `left,down,…`")] = None,
    kind: Annotated[TableKind | None, Query(description=KIND)] = None,
    keep: Annotated[bool, Query(description=KEEP)] = False,
    name: requests.Label | None = None,
) -> Response:
    """The same, with a CSV, JSON or .npy file as the body."""
    await fetch_worlds(request, [world])
    fields = {"world": world, "moves": moves, "kind": kind, "keep": keep, "name": name}
    body = GradeRequest.parse(fields).model_copy(update={"file": await file_in(request)})
    return await _grade(body, request, roster)


async def _grade(body: GradeRequest, request: Request, roster: Roster) -> Response:
    def mark() -> tuple[dict[str, Any], Results | None]:
        solution = roster.solutions.of(body.world)
        if body.file is None:
            read = TableFile(body.tables, body.moves, [])
        else:
            read = read_table_file(solution.mdp, body.file, body.kind, body.moves)
        marking = mark_tables(solution, **read.tables, moves=read.moves)
        order = Order.read(body.world.moves, read.moves)
        kind = next(name for name in ("policy", "q", "values") if name in read.tables)
        fields = marking.to_dict() | {"kind": kind, "moves": order.given}
        fields["notes"] = read.notes + marking.notes
        if not body.keep:
            return fields, None
        roster.check_size(spec := own_spec(body.world, is_one_table=True), solution)
        given = Given(marking.state_policy, marking.state_q, marking.state_values, order)
        snapshot = GivenSnapshot(spec, Judge(solution), given)
        snapshot.marking = marking
        return fields, Results(snapshot, History(Curves()), [], {}, graded(snapshot))

    roster.quotas.check_world(request.state.person.id, body.world)
    fields, results = await while_connected(request, roster.lanes.grading(body.world).do(mark))
    if results is None:
        return answer(fields | {"id": None, "url": None})
    spec = results.snapshot.spec
    record = RunRecord(new_id(), now(), spec, body.name or None, None, None, "finished")
    record = replace(record, grade=results.grade, owner=request.state.person.id)
    await check_storage(request)
    await roster.keep(record, results, is_new=True)
    return answer(fields | {"id": record.id, "url": run_url(request, record.id)})
