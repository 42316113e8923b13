"""What the API says of a run."""

from datetime import datetime
from typing import Any

from fastapi import HTTPException, Request
from pydantic import Field

from gridlab.api.answers import Answer, Grade, Number, Place, Possession
from gridlab.api.context import CLOSING, NO_SUCH_RUN, page_url
from gridlab.live import eras
from gridlab.live.run import LiveRun, Loading, Status
from gridlab.store.runs import Origin, RunRecord
from rlcore import World
from rlcore.mdp.trail import MoveRecord
from rlcore.runs.backup import Backup
from rlcore.runs.explanation import Explanation
from rlcore.runs.spec import Spec


class Present(Answer):
    world: World
    params: dict[str, Any]


class RunInfo(Possession):
    id: str
    url: str = Field(description="Watches the run in a browser")
    status: Status
    error: str | None
    loading: Loading | None = Field(description="What it is waiting for, before it can train")
    place: Place
    interrupted: bool = Field(description="Stopped because the server kept dying as it resumed")
    diverged: bool = Field(description="This Gridlab replays it differently; only `fork` goes on")
    name: str | None
    tag: str | None
    speed: Number
    created: datetime
    spec: Spec
    forked_from: Origin | None
    steps: int = Field(description="The present step")
    last_step: int = Field(description="The farthest that it has reached")
    era: str = Field(description="Changes whenever the present world or parameters do")
    present: Present | None = Field(description="Null while they are the spec's own")
    episodes: int
    grade: Grade | None


class CommandAnswer(RunInfo):
    """The run that a command took effect on. Only `step` adds the fields below."""

    move: MoveRecord | None = None
    explanation: Explanation | None = None
    backup: Backup | None = None


def run_info(run: LiveRun, request: Request) -> dict[str, Any]:
    if run.deleted:  # while the request waited
        raise HTTPException(404, NO_SUCH_RUN)
    if request.app.state.roster.closing.is_set():
        raise HTTPException(503, CLOSING)
    return describe(run.record(), request)


def run_url(request: Request, id: str) -> str:
    return page_url(request, f"run={id}")


def describe(record: RunRecord, request: Request) -> dict[str, Any]:
    fields = {name: value for name, value in vars(record).items() if name in RunInfo.model_fields}
    links = {"id": record.id, "url": run_url(request, record.id)}
    live = request.app.state.roster.runs.get(record.id)
    fields["loading"] = live.loading if live else None
    fields["place"] = live.place if live else None
    return links | fields | eras.describe(record.spec, record.steps)
