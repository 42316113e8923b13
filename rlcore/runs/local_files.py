"""Parameters that name a file. For the library and the command line; never for a server."""

import os
from pathlib import Path
from typing import Any

from rlcore.mdp.transitions_csv import FIELD, MAX_CHARACTERS
from rlcore.validation import InputError


def with_files(params: dict[str, Any]) -> dict[str, Any]:
    """Where `data` is a path, put its text in its place, so that the spec stands alone."""
    path = params.get("data")
    if not (isinstance(path, os.PathLike) or (isinstance(path, str) and "\n" not in path)):
        return params
    try:
        with Path(path).open(encoding="utf-8") as file:
            return params | {"data": file.read(MAX_CHARACTERS + 1)}
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}", FIELD) from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as CSV in UTF-8", FIELD) from None
