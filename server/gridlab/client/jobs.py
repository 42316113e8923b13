"""Runs and studies that are on a server."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from gridlab.client.answers import Curve, Frame, Grade, History, Rows, Snapshot, Status
from gridlab.client.connection import Connection, Json
from gridlab.client.sending import world_of
from rlcore import TrainingError


class _Job:
    """`info` is the server's latest account of it, which `refresh`, `wait` and commands renew."""

    def __init__(self, connection: Connection, path: str, info: Json) -> None:
        self.id: str = info["id"]
        self.url: str = info["url"]
        self.info = info
        self._connection, self._path = connection, f"{path}/{self.id}"

    @property
    def status(self) -> Status:
        status: Status = self.info["status"]
        return status

    def refresh(self) -> Self:
        self.info = self._connection.ask("GET", self._path)
        return self

    def wait(self, timeout: float | None = None) -> Self:
        """Until it has ended or is paused. Raises TrainingError if it failed, or TimeoutError."""
        self.info = self._connection.wait(self._path, timeout)
        if self.status == "failed":
            raise TrainingError(self.info["error"])
        return self

    def delete(self) -> None:
        self._connection.fetch("DELETE", self._path)

    def _get(self, part: str, **query: Any) -> Any:
        return self._connection.ask("GET", f"{self._path}/{part}", **query)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.status}, {self.url}>"


class Run(_Job):
    def __init__(self, connection: Connection, info: Json) -> None:
        super().__init__(connection, "runs", info)

    @property
    def grade(self) -> Grade | None:
        return self.info["grade"] and Grade.read(self.info["grade"])

    def snapshot(self) -> Snapshot:
        return Snapshot.read(self._get("snapshot"))

    def history(self) -> History:
        return History.read(self._get("returns"))

    def frames(self) -> Iterator[Frame]:
        """Until it ends. A slow reader misses some, but never the last."""
        for message in self._connection.stream(f"{self._path}/stream"):
            if message["type"] == "frame":
                yield Frame.read(message)
        self.wait()

    def command(self, type: str, **fields: Any) -> Run:
        """Returns the run that it acted on: a new one after `fork`, or a change in the past."""
        if "world" in fields and not isinstance(fields["world"], dict):  # a dict may be a part
            fields["world"] = world_of(fields["world"])
        info = self._connection.ask("POST", f"{self._path}/commands", {"type": type, **fields})
        if info["id"] != self.id:
            return Run(self._connection, info)
        self.info = info
        return self


class Study(_Job):
    def __init__(self, connection: Connection, info: Json) -> None:
        super().__init__(connection, "experiments", info)

    def table(self, statistic: Literal["mean", "iqm"] = "mean") -> Json:
        """Its `rows`, one for each arm, with `verdicts` and `notes`."""
        info = self._connection.ask("GET", self._path, statistic=statistic, runs=False)
        table: Json = info["table"]
        return table

    def runs(self) -> Rows:
        """A summary for each arm and seed."""
        rows: Rows = self.refresh().info["runs"]
        return rows

    def curve(
        self,
        arm: int,
        metric: str = "return",
        by: Literal["step", "episode"] | None = None,
        statistic: Literal["mean", "iqm"] = "mean",
    ) -> Curve:
        return Curve.read(
            self._get("curves", arms=arm, metric=metric, by=by, statistic=statistic)[0]
        )

    def download(self, file: str, **query: Any) -> bytes:
        """`runs.csv`, `table.csv`, `curves.csv`, `plot.svg` or `plot.png`."""
        return self._connection.fetch("GET", f"{self._path}/{file}", **query).content

    def stop(self) -> Self:
        self.info = self._connection.ask("POST", f"{self._path}/stop")
        return self

    def resume(self) -> Self:
        self.info = self._connection.ask("POST", f"{self._path}/resume")
        return self
