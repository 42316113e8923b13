"""What the API says of a run."""

from datetime import datetime

from pydantic import Field

from gridlab.api.answers import Answer, Grade, Number
from gridlab.live.run import Status
from rlcore.runs.spec import Spec


class RunInfo(Answer):
    id: str
    url: str = Field(description="Watches the run in a browser")
    status: Status
    error: str | None
    interrupted: bool = Field(description="Stopped because the server itself stopped")
    name: str | None
    tag: str | None
    speed: Number
    created: datetime
    spec: Spec
    steps: int
    episodes: int
    grade: Grade | None
