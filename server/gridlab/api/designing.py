"""What the editor asks for: generated worlds, and playing by hand."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request, Response
from pydantic import Field

from gridlab.api.answers import Answer, Number
from gridlab.api.context import TheRoster, answer, while_connected
from gridlab.api.requests import examples
from gridlab.api.world_field import WorldField
from gridlab.encoding import to_json
from rlcore import World
from rlcore.chance import Seed
from rlcore.mdp.by_hand import play_by_hand
from rlcore.mdp.trail import MoveRecord
from rlcore.validation import Strict
from rlcore.worlds.generators import GENERATORS, Recipe
from rlcore.worlds.moves import Cell, Move

MAX_ACTIONS = 100_000

router = APIRouter(tags=["designing"])


class Generator(Answer):
    id: str
    name: str
    summary: str
    knob: Literal["loops", "density"] = Field(description="The one setting that it takes")
    default: float
    maximum: float
    help: str


class Generated(Answer):
    world: World
    seed: int


class PlayRequest(Strict):
    world: WorldField
    seed: Seed = Field(description="Fixes the start, the slips and any noise")
    actions: list[Move] = Field([], max_length=MAX_ACTIONS, description="All so far, in order")


class Played(Answer):
    cell: Cell
    held: int
    steps: int
    moves: list[MoveRecord] = Field(description="The latest 32")
    total_reward: float
    discounted_return: float
    best_value: Number = Field(description="The best possible mean of `discounted_return`")
    success: bool
    terminated: bool
    truncated: bool
    reading: int | None = Field(description="The sign that an agent would see, after any noise")


RECIPES = examples(
    a_maze={"kind": "wilson", "size": 21, "loops": 0.1, "seed": 0},
    a_lake={"kind": "lake", "rows": 12, "cols": 20, "density": 0.2},
)
PLAYS = examples(two_moves={"world": "cliff", "seed": 0, "actions": ["up", "right"]})


@router.get("/generators", response_model=list[Generator])
async def list_generators() -> Response:
    """The kinds of world that can be generated."""
    names = list(Generator.model_fields)[1:]
    return answer(
        [
            {"id": id} | {name: getattr(kind, name) for name in names}
            for id, kind in GENERATORS.items()
        ]
    )


@router.post("/generate", response_model=Generated)
async def generate(recipe: Annotated[Recipe, Body(openapi_examples=RECIPES)]) -> Response:
    """A new world, which is not saved. The same request and seed give the same world."""
    world, seed = await asyncio.to_thread(recipe.follow)
    return answer({"world": world, "seed": seed})


@router.post("/play", response_model=Played)
async def play(
    body: Annotated[PlayRequest, Body(openapi_examples=PLAYS)], request: Request, roster: TheRoster
) -> Response:
    """Replay one episode from its start. Actions after its end are ignored."""

    def job() -> bytes:
        solution = roster.solutions.of(body.world)
        start, played = play_by_hand(solution.mdp, body.actions, body.seed)
        return to_json(vars(played) | {"best_value": solution.state_values[start]})

    roster.quotas.check_world(request.state.person.id, body.world)
    return answer(await while_connected(request, roster.lanes.solving(body.world).do(job)))
