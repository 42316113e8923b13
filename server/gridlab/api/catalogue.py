"""What the server offers: its health, the algorithms and the presets."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from gridlab import __version__
from gridlab.api import answers
from gridlab.api.context import TheRoster, answer
from gridlab.encoding import to_json
from rlcore import PRESETS, load
from rlcore.agents.algorithm import Algorithm
from rlcore.agents.registry import ALGORITHMS
from rlcore.mdp.build import MAX_OUTCOMES
from rlcore.worlds.world import MAX_SIDE

router = APIRouter(tags=["catalogue"])


class _Compressed(Response):
    """Every visit waits for the catalogue, which is as long as the page's script."""

    media_type = "application/json"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await GZipMiddleware(super().__call__, compresslevel=1)(scope, receive, send)


@router.get("/health", response_model=answers.Health)
async def health(request: Request, roster: TheRoster) -> Response:
    """Whether the server is up and compiled, and its limits."""
    limits = roster.limits.model_dump() | {"world_side": MAX_SIDE, "world_outcomes": MAX_OUTCOMES}
    if request.state.person is None:
        limits = {}
    ready = request.app.state.warming.done()
    return answer({"status": "ok", "version": __version__, "ready": ready, "limits": limits})


@router.get("/algorithms", response_model=list[answers.Algorithm])
async def list_algorithms() -> Response:
    """Every algorithm, with its update rule and parameters."""
    return _Compressed(_algorithms())


@router.get("/presets", response_model=list[answers.Preset])
async def list_presets() -> Response:
    """The built-in worlds. The page opens with the first."""
    return _Compressed(_presets())


@cache
def _algorithms() -> bytes:
    return to_json([_describe(algorithm) for algorithm in ALGORITHMS.values()])


@cache
def _presets() -> bytes:
    return to_json([_preset(name) for name in PRESETS])


def _describe(algorithm: Algorithm) -> dict[str, Any]:
    names = ("id", "name", "family", "summary", "rule", "source", "step", "estimates")
    fields = {name: getattr(algorithm, name) for name in names}
    fields |= {"deep": algorithm.is_deep, "stochastic": algorithm.is_stochastic}
    fields["layers"] = [{"id": id, **vars(layer)} for id, layer in algorithm.layers.items()]
    fields["charts"] = [{"id": id, **vars(chart)} for id, chart in algorithm.charts.items()]
    fields["metrics"] = [{"id": id, "label": label} for id, label in algorithm.metrics.items()]
    return fields | {"params": algorithm.params.describe()}


def _preset(name: str) -> dict[str, Any]:
    preset, world = PRESETS[name], load(name)
    book = preset.book and {"steps": None, "episodes": None} | preset.book
    return vars(preset) | {"id": name, "book": book, "world": world, "tiles": world.tiles()}
