"""Worlds to and from files."""

from pathlib import PureWindowsPath
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Request, Response
from pydantic import BaseModel, Field

from gridlab.api.context import TheRoster, answer
from gridlab.api.requests import examples
from gridlab.api.world_field import WorldField
from rlcore import World
from rlcore.validation import InputError, Strict
from rlcore.worlds.formats.notes import Note, Notes
from rlcore.worlds.formats.reading import read_bytes
from rlcore.worlds.formats.writing import WRITERS
from rlcore.worlds.tiles import Tile

router = APIRouter(tags=["files"])

BYTES = {"schema": {"type": "string", "format": "binary"}}
A_FILE = {"application/octet-stream": BYTES | {"example": "S.#\n..G\n"}}


class Imported(BaseModel):
    world: World
    tiles: dict[str, Tile]
    format: str = Field(description="What the file was read as")
    notes: list[Note] = Field(description="What was assumed or left out")


class ExportRequest(Strict):
    world: WorldField


async def file_in(request: Request) -> bytes:
    content = await request.body()
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise InputError(
            "the body is a form: send the file's raw bytes instead, as curl does with "
            "--data-binary @FILE in place of -F"
        )
    return content


@router.post(
    "/worlds/import",
    response_model=Imported,
    openapi_extra={"requestBody": {"required": True, "content": A_FILE}},
)
async def import_world(
    request: Request,
    roster: TheRoster,
    name: Annotated[str, Query(description="The file's name")] = "",
    scenario: Annotated[
        str | None, Query(description="For a MovingAI map: a line of its `.scen`")
    ] = None,
) -> Response:
    """Read the body as a maze file or a picture of any supported kind. Nothing is saved.

    To overrule a note's `choice`, repeat the request with `<choice.id>=<option.value>` added.
    """
    notes = Notes({key: value for key, value in request.query_params.items() if key != "name"})
    content = await file_in(request)

    def job() -> Response:
        reading = read_bytes(content, name, notes)
        world = reading.world
        if not reading.format.startswith("gridlab"):
            world = world.model_copy(update={"name": PureWindowsPath(name).stem[:200]})
        return answer(vars(reading) | {"world": world, "tiles": world.tiles()})

    return await roster.lanes.files.do(job)


@router.post(
    "/worlds/export",
    response_class=Response,
    responses={200: {"content": {writer.media_type: BYTES for writer in WRITERS.values()}}},
)
async def export_world(
    body: Annotated[ExportRequest, Body(openapi_examples=examples(a_preset={"world": "cliff"}))],
    roster: TheRoster,
    format: Literal["json", "ascii", "png"] = "json",
) -> Response:
    """The world as a file, which imports as the same world."""
    writer = WRITERS[format]
    content = await roster.lanes.files.do(lambda: writer.write(body.world))
    headers = {"Content-Disposition": f'attachment; filename="world{writer.suffix}"'}
    return Response(content, headers=headers, media_type=writer.media_type)
