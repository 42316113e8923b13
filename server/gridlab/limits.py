"""The server's limits. Each can be set in the environment, as in GRIDLAB_MEMORY_MB=8000."""

from datetime import timedelta

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Limits(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GRIDLAB_", frozen=True)

    body_mb: int = Field(32, ge=1, description="The largest request body")
    class_size: int = Field(400, ge=0, description="Students that can join a shared server")
    paced_runs: int = Field(200, ge=1, description="Runs with a speed that may play at once")
    queued_runs: int = Field(1000, ge=1, description="Other runs that have not ended")
    ended_runs: int = Field(2000, ge=1, description="Unlabelled ended runs kept, per person")
    undo_hours: float = Field(24, ge=0, le=100_000, description="For restoring what was deleted")
    memory_mb: int = Field(4096, ge=1, description="For the tables of all runs and their worlds")
    workers: int = Field(4, ge=1, description="Processes for deep runs, if cores are spare")
    queued_studies: int = Field(100, ge=1, description="Studies that have not ended")
    studies_mb: int = Field(2048, ge=1, description="For the results and tables of all studies")
    stream_mb_per_second: float = Field(16, gt=0, description="The most that one stream sends")

    # Only in shared mode. A student's quotas are each one's own.
    student_runs: int = Field(30, ge=1, description="Runs that have not ended")
    student_paced_runs: int = Field(4, ge=1, description="Those of them that play with a speed")
    student_studies: int = Field(2, ge=1, description="Studies that have not ended")
    student_streams: int = Field(16, ge=1, description="Open websockets")
    student_memory_mb: int = Field(256, ge=1, description="For runs, and as much for studies")
    student_storage_mb: float = Field(100, gt=0, description="For worlds, runs and studies")
    student_requests_per_second: float = Field(50, ge=1, description="To the API")
    teacher_share: float = Field(0.2, ge=0, lt=1, description="Of the server's limits, kept free")
    teacher_disk_mb: int = Field(200, ge=0, description="Free disk that students cannot take")
    unwatched_seconds: float = Field(60, gt=0, description="After which a paced run pauses")

    @property
    def undo(self) -> timedelta:
        return timedelta(hours=self.undo_hours)
