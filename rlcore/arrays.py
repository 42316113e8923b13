"""Names for the array types. Shapes are noted where arrays are made: S states, A actions."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Records = NDArray[np.void]


def lengthened(records: Records, length: int) -> Records:
    """The same records, then zeros. `np.resize` copies field by field, which is far slower."""
    longer = np.zeros(length, records.dtype)
    longer.view(np.uint8)[: records.nbytes] = records.view(np.uint8)
    return longer
