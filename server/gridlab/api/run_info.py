"""What the API says of a run."""

from datetime import datetime
from typing import Any

from pydantic import Field

from gridlab.api.answers import Answer, Grade, Number
from gridlab.live.run import Status
from rlcore import World
from rlcore.mdp.trail import MoveRecord
from rlcore.runs.backup import Backup
from rlcore.runs.explanation import Explanation
from rlcore.runs.spec import Spec


class Present(Answer):
    world: World
    params: dict[str, Any]


class Origin(Answer):
    id: str
    step: int


class RunInfo(Answer):
    id: str
    url: str = Field(description="Watches the run in a browser")
    status: Status
    error: str | None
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
