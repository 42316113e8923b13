"""One compiled and solved copy of each world, shared by all who use it."""

import hashlib
import threading
from collections import deque
from weakref import WeakValueDictionary

from rlcore import World
from rlcore.exact.solution import Solution
from rlcore.mdp.build import build_mdp

RECENT, RECENT_BYTES = 32, 400 * 2**20


class Solutions:
    """Keeps the worlds that are in use, and a few recent ones. For worker threads."""

    def __init__(self) -> None:
        self._in_use: WeakValueDictionary[bytes, Solution] = WeakValueDictionary()
        self._recent: deque[Solution] = deque(maxlen=RECENT)
        self._lock = threading.Lock()

    def of(self, world: World) -> Solution:
        key = hashlib.sha256(world.model_dump_json().encode()).digest()
        if (known := self._in_use.get(key)) is not None:
            return known
        solution = Solution(build_mdp(world))
        with self._lock:
            self._recent.append(solution := self._in_use.setdefault(key, solution))
            while sum(kept.mdp.nbytes for kept in self._recent) > RECENT_BYTES:
                self._recent.popleft()
        return solution
