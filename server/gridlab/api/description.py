"""The OpenAPI description, with the schemas that no HTTP route mentions."""

from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from gridlab.access.gate import OPEN_PATHS
from gridlab.api import answers, requests
from rlcore.agents.registry import ALGORITHMS

_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "Only for a shared server: a teacher link's token, or one copied from the page",
}
_REFUSALS = {
    "401": ("NotSignedIn", "The server is shared, and there is no valid token or cookie"),
    "403": ("Forbidden", "Only the teacher or the owner may, or another website is asking"),
}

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
        _declare_access(description)
        return description

    app.openapi = describe  # type: ignore[method-assign]


def _declare_access(description: dict[str, Any]) -> None:
    """The gate stands before the routes, so they do not know of it."""
    problem = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
    description["components"] |= {
        "securitySchemes": {"token": _BEARER},
        "responses": {
            name: {"description": meaning, "content": problem}
            for name, meaning in _REFUSALS.values()
        },
    }
    refusals = {
        code: {"$ref": f"#/components/responses/{name}"} for code, (name, _) in _REFUSALS.items()
    }
    for path, operations in description["paths"].items():
        if path not in OPEN_PATHS:
            for operation in operations.values():
                operation["security"] = [{"token": []}]
                operation["responses"] |= refusals
