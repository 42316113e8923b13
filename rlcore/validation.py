"""Strict models, and the errors that users are meant to read."""

import difflib
from collections.abc import Iterable, Mapping
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

Location = tuple[str | int, ...]

_BOUNDS = {"greater_than_equal": "at least {ge:.15g}", "less_than_equal": "at most {le:.15g}"}


class InputError(ValueError):
    """Input that cannot be used. `location` is the path to the field at fault."""

    def __init__(self, message: str, location: Location = ()) -> None:
        super().__init__(message, location)
        self.message = message
        self.location = location

    def __str__(self) -> str:
        path = ".".join(map(str, self.location))
        return f"{path}: {self.message}" if path else self.message


class TrainingError(RuntimeError):
    """A run that cannot go on. Its text says why, and what to change."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Say that a name is unknown, and which known one is nearest."""
    nearest = difflib.get_close_matches(str(name).lower()[:100], list(known), n=1, cutoff=0)
    hint = f"; the nearest known one is {nearest[0]!r}" if nearest else ""
    return f"unknown {what} {str(name)[:100]!r}{hint}"


def explain(error: Mapping[str, Any]) -> InputError:
    """Turn one of pydantic's error records into an InputError."""
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, InputError):
        return InputError(cause.message, (*error["loc"], *cause.location))
    message, given = str(cause or error["msg"]), error.get("input")
    if bound := _BOUNDS.get(error["type"]):
        message = f"must be {bound.format(**error['ctx'])}, not {given!r:.40}"
    return InputError(message, tuple(error["loc"]))


class Strict(BaseModel):
    """An immutable model that refuses unknown keys and numbers that are not finite."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if isinstance(data, Mapping):
            for key, value in data.items():
                if key not in cls.model_fields:
                    raise InputError(unknown("key", key, cls.model_fields))
                # pydantic would read true as the number 1.
                if isinstance(value, bool) and "bool" not in str(cls.model_fields[key].annotation):
                    raise InputError("cannot be true or false", (key,))
        return data

    @classmethod
    def parse(cls, data: Any, location: Location = ()) -> Self:
        """Validate `data`, or raise an InputError for its first fault."""
        try:
            return cls.model_validate(data)
        except ValidationError as failure:
            fault = explain(failure.errors()[0])
            raise InputError(fault.message, location + fault.location) from None
