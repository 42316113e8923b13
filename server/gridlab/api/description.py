"""The OpenAPI description, with the schemas that no HTTP route mentions."""

from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from gridlab.api import answers, requests
from rlcore.agents.registry import ALGORITHMS

INTRODUCTION = """\
Solve gridworlds exactly, and train on them in the background.

Start a run with `POST /api/runs`, wait for it with `GET /api/runs/{id}?wait=60`, then fetch its
`snapshot` and `returns`. `GET /api/algorithms` lists each algorithm's parameters.

Compare algorithms over many seeds with `POST /api/experiments`, and wait for it in the same way.

To follow a run live, open the websocket `/api/runs/{id}/stream`. It sends the JSON messages
`FrameMessage`, `CurveMessage` and `StatusMessage` (see Schemas), and closes after the last frame.
"""

_STREAM: tuple[type[BaseModel], ...] = (
    answers.FrameMessage,
    answers.CurveMessage,
    answers.StatusMessage,
    answers.FrameHeader,
    answers.SolutionHeader,
    requests.ViewMessage,
)


def install(app: FastAPI) -> None:
    describe_routes = app.openapi

    def describe() -> dict[str, Any]:
        description = describe_routes()
        models = dict.fromkeys([*_STREAM, *(algorithm.params for algorithm in ALGORITHMS.values())])
        _, extra = models_json_schema(
            [(model, "validation") for model in models], ref_template="#/components/schemas/{model}"
        )
        components = description["components"]
        components["schemas"] = extra["$defs"] | components["schemas"]
        return description

    app.openapi = describe  # type: ignore[method-assign]
