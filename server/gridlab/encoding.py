"""JSON and binary forms of results."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray
from pydantic import BaseModel

LARGE_TABLE = 100_000


def to_json(content: Any) -> bytes:
    """Strict JSON with unrounded numbers: NaN and infinities become null."""
    if isinstance(content, dict):
        content = content | {
            key: _row_by_row(value)
            for key, value in content.items()
            if isinstance(value, np.ndarray)
        }
    return _dumps(content)


def _dumps(content: Any) -> bytes:
    return orjson.dumps(content, default=_plain, option=orjson.OPT_SERIALIZE_NUMPY)


def _row_by_row(value: NDArray[Any]) -> Any:
    # orjson holds the GIL throughout a call, which for a million cells would stall every stream.
    if value.ndim > 1 and value.size > LARGE_TABLE > len(value):
        return [orjson.Fragment(to_json(row)) for row in value]
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return orjson.Fragment(value.model_dump_json())
    if isinstance(value, np.ndarray):  # one that is not contiguous, or is of a subclass
        return orjson.Fragment(to_json(np.ascontiguousarray(value)))
    raise TypeError(f"{type(value).__name__} has no JSON form")


def to_packet(header: Mapping[str, Any], tables: Mapping[str, NDArray[Any]]) -> bytes:
    """The length of a JSON header, the header, then float32 or uint8 tables, aligned to 4 bytes."""
    index, parts, offset = {}, [], 0
    for name, table in tables.items():
        is_bytes = table.dtype == np.uint8
        packed, dtype = (table, "uint8") if is_bytes else (table.astype("<f4"), "float32")
        index[name] = {"dtype": dtype, "shape": packed.shape, "offset": offset}
        parts.append(packed.tobytes() + bytes(-packed.nbytes % 4))
        offset += len(parts[-1])
    text = _dumps({**header, "tables": index})
    text += b" " * (-len(text) % 4)
    return b"".join([len(text).to_bytes(4, "little"), text, *parts])
