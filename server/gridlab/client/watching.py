"""Sending a user's training loop to the server without holding it up.

The loop only notes each call, and now and then copies its tables. A thread does the rest.
"""

import atexit
import logging
import math
import os
import sys
import threading
import time
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from types import TracebackType
from typing import Any, Self

import numpy as np

from gridlab.client.connection import Connection, Json, NoServerError, ServerError
from gridlab.client.jobs import Run
from gridlab.client.sending import copy_of, tabulator
from rlcore import InputError, load

logger = logging.getLogger("gridlab")

Moves = str | Sequence[str] | None

GROWTH = 1.04  # of the steps between copies, which are the points of the true-value curve
SHARE = 0.02  # the most of the loop's time that copying may take, and again sending
CREDIT_SECONDS = 0.005  # of copying in a burst, so that even a brief script gets its curve
SEND_SECONDS, RETRY_SECONDS = 0.15, 2.0  # between batches
ANSWER_SECONDS = 120.0  # a server that has just started may be compiling
# The server's limits for a batch.
MAX_TABLES, MAX_EPISODES, MAX_RETURN, MAX_LENGTH = 64, 100_000, 1e150, 10**9
SMALL_ARRAY = 4096  # entries, which take a microsecond to copy
BATCH_STATES = 50_000  # over all of a batch's tables
KEPT_EPISODES = 1_000_000  # to send again, to a server that was away or has lost some
KEPT_BATCHES = 3  # of tables, likewise
QUIET_SECONDS = 0.5  # without an answer, after which the server may be a new one


def _fixed(table: Any) -> Any:
    """Other tables are read a moment later, by when the loop may have changed them further."""
    return table.copy() if type(table) is np.ndarray and table.size <= SMALL_ARRAY else table


class Watch:
    """What `Client.watch` returns. It ends with the script, a `with` block or `close`."""

    def __init__(self, connection: Connection, info: Json, moves: Moves) -> None:
        self.run = Run(connection, info)
        self.url = self.run.url
        self._connection, self._moves = connection, moves
        self._world = load(info["spec"]["world"])
        self._room = max(1, min(MAX_TABLES - 1, BATCH_STATES // self._world.n_states))
        # The loop's side. Each of these is changed in one go, so the thread needs no lock.
        self._episodes = array("d")  # a return, then its length
        self._n_episodes = self._steps = self._episode_began = 0
        self._has_lengths = False
        self._latest: tuple[Any, ...] | None = None  # the last call's tables, perhaps not copied
        self._copies: list[Json] = []
        self._next_copy, self._copying_from = 0.0, -math.inf
        # The sender's side.
        self._first_kept: int = 0  # of `_episodes`, as the server counts
        self._arrived: int = 0
        self._due: list[Json] = []  # copies to send, oldest first
        self._trail: list[Json] = []  # those that were sent, thinned
        self._answered = time.monotonic()
        self._sent: tuple[Any, ...] | None = None
        self._refusal: str | None = None  # of the latest table
        self._warned: set[str] = set()
        self._sending, self._news, self._over = (
            threading.Lock(),
            threading.Event(),
            threading.Event(),
        )
        self._process, self._old_failure = os.getpid(), getattr(sys, "last_exc", None)
        threading.Thread(target=self._keep_sending, name="gridlab", daemon=True).start()
        atexit.register(self._at_exit)

    def update(
        self,
        q: Any = None,
        *,
        policy: Any = None,
        values: Any = None,
        reward: float | None = None,
        length: int | None = None,
        moves: Moves = None,
    ) -> None:
        """Pass your tables as they stand, in any form that `rlcore.grade` takes.

        At the end of an episode, add its total `reward` and its `length` in moves. The first
        table is checked at once, and raises InputError. Later trouble only gives a warning.
        """
        if self._over.is_set():
            return
        self._steps += 1
        if reward is not None:
            self._end_episode(float(reward), length)
        elif length is not None:
            raise InputError("give the episode's reward with its length", ("reward",))
        if q is not None or policy is not None or values is not None:
            is_first = self._latest is None
            tables = _fixed(q), _fixed(policy), _fixed(values)
            self._latest = latest = (*tables, moves, self._steps, self._n_episodes)
            if is_first:
                self._check(latest)
            elif self._steps >= self._next_copy and time.perf_counter() >= self._copying_from:
                self._keep_copy(latest)
        if not self._news.is_set():
            self._news.set()

    def close(self, failure: BaseException | None = None) -> None:
        """Send what is left, and end the run."""
        atexit.unregister(self._at_exit)
        if self._over.is_set():
            return
        self._over.set()
        self._news.set()
        with self._sending:
            try:
                while self._send():
                    pass
                self._post(self._ending(failure))
            except (NoServerError, ServerError) as trouble:
                self._warn("end", f"the end of this run did not reach Gridlab: {trouble}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, failure: BaseException | None, __: TracebackType | None) -> None:
        self.close(failure)

    def __repr__(self) -> str:
        return f"<Watch: {self.url}>"

    def _end_episode(self, reward: float, length: int | None) -> None:
        if length is None:  # then each call counts as a step
            length = self._steps - self._episode_began
        elif 0 <= length <= MAX_LENGTH and length % 1 == 0:
            self._has_lengths, length = True, int(length)
            self._steps = max(self._steps - 1, self._episode_began + length)
        else:
            raise InputError(f"{length!r} is not a number of moves", ("length",))
        self._episode_began = self._steps
        if abs(reward) <= MAX_RETURN:
            self._episodes.extend((reward, length))
            self._n_episodes += 1
        else:
            self._warn("reward", f"an episode whose reward is {reward} is left out")

    def _check(self, latest: tuple[Any, ...]) -> None:
        try:
            with self._sending:
                self._trail = [self._copy(latest)]
                self._post({"tables": self._trail})
        except (NoServerError, ServerError) as trouble:
            self._note(trouble)
        except BaseException:
            self._latest, self._trail = None, []
            raise

    def _keep_copy(self, latest: tuple[Any, ...]) -> None:
        began = time.thread_time()
        if len(self._copies) >= self._room:
            del self._copies[::2]
        self._copies.append(self._copy(latest))
        self._next_copy = self._steps * GROWTH
        owed_from = max(self._copying_from, time.perf_counter() - CREDIT_SECONDS / SHARE)
        self._copying_from = owed_from + (time.thread_time() - began) / SHARE

    @cached_property
    def _tabulate(self) -> Callable[[Any], Any]:
        return tabulator(self._world)

    def _copy(self, latest: tuple[Any, ...]) -> Json:
        *tables, moves, step, episode = latest
        copies = [copy_of(self._tabulate(each) if callable(each) else each) for each in tables]
        counts = {
            "step": step,
            "episode": episode,
            "moves": self._moves if moves is None else moves,
        }
        return dict(zip(("q", "policy", "values"), copies, strict=True)) | counts

    def _keep_sending(self) -> None:
        pause = SEND_SECONDS
        while self._news.wait() and not self._over.wait(pause):
            self._news.clear()
            began = time.thread_time()
            with self._sending:
                try:
                    if not self._over.is_set() and self._send():
                        self._news.set()
                    pause = max(SEND_SECONDS, (time.thread_time() - began) / SHARE)
                except (NoServerError, ServerError) as trouble:
                    self._note(trouble)
                    self._news.set()
                    pause = RETRY_SECONDS

    def _send(self) -> bool:
        """One batch. Returns whether more is due."""
        if time.monotonic() - self._answered > QUIET_SECONDS:
            # Ask first: once it has a later table, it takes no earlier ones for its curve.
            self._rewind(self._post({})["steps"])
        self._forget_old_episodes()
        latest, after = self._latest, self._arrived
        start = 2 * (after - self._first_kept)
        episodes = self._episodes[start : start + 2 * MAX_EPISODES]
        batch = {"after": after, "returns": episodes[::2].tolist()}
        batch["lengths"] = list(map(int, episodes[1::2]))
        # The loop may add to the list that is taken here, and that copy is then merely skipped.
        copies, self._copies = self._copies, []
        self._due += copies
        copies, later = self._due[: self._room], self._due[self._room :]
        try:
            newest = []
            if latest and latest is not self._sent and not later:
                newest, self._refusal = [self._copy(latest)], None
            receipt = self._post(batch | {"tables": copies + newest})
            self._trail += copies
        except NoServerError, ServerError:
            raise
        except Exception as fault:  # the table's, or that of a function which stands for one
            self._refusal = str(fault)
            self._warn("table", f"a table is left out: {fault}")
            receipt = self._post(batch)
        while len(self._trail) > KEPT_BATCHES * self._room:
            del self._trail[1::2]
        self._due, self._arrived = later, int(receipt["episodes"])
        self._first_kept = min(self._first_kept, self._arrived)
        if later:
            return True
        self._sent = latest
        if latest and receipt["steps"] < latest[-2] and not self._refusal:  # it has restarted
            self._sent = None
            return True
        return self._arrived - self._first_kept < len(self._episodes) // 2

    def _rewind(self, step: int) -> None:
        """Make the tables that the server lacks due again."""
        self._due = [each for each in self._trail if each["step"] > step] + self._due
        self._trail = [each for each in self._trail if each["step"] <= step]

    def _forget_old_episodes(self) -> None:
        if (surplus := len(self._episodes) // 2 - KEPT_EPISODES) > 0:
            sent = self._arrived - self._first_kept
            if surplus > sent:
                self._warn("episodes", "Gridlab has fallen behind, so some episodes are left out")
            del self._episodes[: 2 * surplus]
            self._first_kept += min(surplus, sent)

    def _post(self, batch: Json) -> Json:
        path, body = f"runs/{self.run.id}/tables", batch | {"has_lengths": self._has_lengths}
        self._answered = -math.inf
        receipt: Json = self._connection.ask("POST", path, body, ANSWER_SECONDS)
        self._answered = time.monotonic()
        return receipt

    def _ending(self, failure: BaseException | None) -> Json:
        if isinstance(failure, KeyboardInterrupt):
            return {"end": "stopped"}
        if isinstance(failure, Exception):
            error = f"its script raised {type(failure).__name__}: {failure}"
        elif self._refusal:
            error = f"its last table could not be read: {self._refusal}"
        else:
            return {"end": "finished"}
        return {"end": "failed", "error": error[:1000].encode(errors="replace").decode()}

    def _at_exit(self) -> None:
        # At a prompt or in a notebook, the latest error is not why Python is ending.
        failure = None if hasattr(sys, "ps1") else getattr(sys, "last_exc", None)
        if os.getpid() == self._process:
            self.close(None if failure is self._old_failure else failure)

    def _note(self, trouble: Exception) -> None:
        if isinstance(trouble, ServerError) and trouble.status in (401, 403, 404, 409, 413):
            self._over.set()
            self._warn("over", f"training goes on without Gridlab: {trouble}")
        else:
            self._warn("away", f"training goes on, and will catch up with Gridlab: {trouble}")

    def _warn(self, topic: str, message: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            logger.warning("gridlab: %s", message)
