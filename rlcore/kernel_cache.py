"""numba's disk cache, made safe to share, to damage and to lose."""

import pickle
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.serialize import dumps


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    """numba writes its index before the code, and names the code by the first free number.

    So two processes at once, or a kill in between, can pair a key with another's code. Here the
    code is stored with its key, and whatever is amiss is compiled again.
    """

    def save(self, key: Any, data: Any) -> None:
        entry = dumps((self._version, self._source_stamp, key, data))
        super().save(key, (zlib.crc32(entry), entry))

    def load(self, key: Any) -> Any:
        with suppress(Exception):
            checksum, entry = super().load(key)
            if checksum == zlib.crc32(entry):
                *label, data = pickle.loads(entry)
                return data if label == [self._version, self._source_stamp, key] else None
        return None

    def _load_index(self) -> Any:
        with suppress(Exception):
            return super()._load_index()
        return {}


class _Cache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Any, folder: str) -> None:
        super().__init__(function)
        # If it cannot write the folder numba takes another, whose name says nothing of the code.
        stamp = Path(folder).name, self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):  # as when the disk is full
            super().save_overload(signature, compiled)


def keep_in(folder: str, kernel: Any, function: Any) -> None:
    """In place of `cache=True`."""
    users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
    try:
        with suppress(RuntimeError):  # no folder at all can be written
            kernel._cache = _Cache(function, folder)
    finally:
        numba.config.CACHE_DIR = users_folder
