"""Refusals, in the shape of FastAPI's `detail`."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from gridlab.api.context import CLOSING
from gridlab.api.guard import too_large_body
from gridlab.live.roster import BusyError
from gridlab.live.run import ConflictError
from gridlab.store.database import StorageError, WriteError
from rlcore import InputError
from rlcore.validation import explain

MAX_FAULTS = 10


def install(app: FastAPI) -> None:
    @app.exception_handler(RequestValidationError)
    async def invalid_request(_: Request, error: RequestValidationError) -> Response:
        return _unprocessable([_fault(each) for each in error.errors()[:MAX_FAULTS]])

    @app.exception_handler(InputError)
    async def invalid_input(_: Request, error: InputError) -> Response:
        return _unprocessable([InputError(error.message, ("body", *error.location))])

    @app.exception_handler(400)  # FastAPI's answer to a body that it cannot even decode
    async def unreadable(_: Request, error: Exception) -> Response:
        reason = "not valid JSON: it is not UTF-8, or is nested too deeply"
        return _unprocessable([InputError(reason, ("body",))])

    @app.exception_handler(413)  # for a body whose length was not declared
    async def too_large(request: Request, error: Exception) -> Response:
        limits = request.app.state.roster.limits
        return JSONResponse({"detail": too_large_body(limits.body_mb)}, 413)

    @app.exception_handler(BusyError)
    async def busy(_: Request, error: BusyError) -> Response:
        return JSONResponse({"detail": str(error)}, 429, {"Retry-After": "2"})

    @app.exception_handler(ConflictError)
    async def conflict(request: Request, error: ConflictError) -> Response:
        if request.app.state.roster.closing.is_set():
            return JSONResponse({"detail": CLOSING}, 503)
        return JSONResponse({"detail": str(error)}, 409)

    @app.exception_handler(StorageError)
    async def not_stored(_: Request, error: StorageError) -> Response:
        return JSONResponse({"detail": str(error)}, 507 if isinstance(error, WriteError) else 500)


@contextmanager
def blamed_on_the_query() -> Iterator[None]:
    """Bad input is otherwise taken to be in the body."""
    try:
        yield
    except InputError as error:
        fault = {"type": "value_error", "loc": ("query", *error.location), "msg": error.message}
        raise RequestValidationError([fault]) from None


def _fault(error: Mapping[str, Any]) -> InputError:
    if error["type"] == "json_invalid":
        where = f"{error['ctx']['error']} at character {error['loc'][-1]}"
        return InputError(f"not valid JSON: {where}", ("body",))
    if isinstance(error.get("input"), bytes):
        return InputError("send the body with Content-Type: application/json", ("body",))
    return explain(error)


def _unprocessable(faults: list[InputError]) -> Response:
    # The input is not echoed, as it may be megabytes; and escaping keeps any broken text sendable.
    detail = [{"loc": f.location, "msg": f.message, "type": "value_error"} for f in faults]
    return Response(json.dumps({"detail": detail}), 422, media_type="application/json")
