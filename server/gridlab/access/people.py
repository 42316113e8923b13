"""The teacher and the students, and whose things each may see and change."""

from dataclasses import dataclass
from typing import Literal, Protocol

from gridlab.store.schema import TEACHER_ID

Role = Literal["teacher", "student"]


class Owned(Protocol):
    """A world, run or study."""

    @property
    def owner(self) -> str: ...

    @property
    def shared(self) -> bool: ...


@dataclass(frozen=True)
class Person:
    id: str
    role: Role
    name: str

    @property
    def is_teacher(self) -> bool:
        return self.role == "teacher"

    def may_change(self, thing: Owned) -> bool:
        return self.is_teacher or thing.owner == self.id

    def may_see(self, thing: Owned) -> bool:
        """`store.ownership.seen_by` says the same in SQL."""
        return thing.shared or self.may_change(thing)


TEACHER = Person(TEACHER_ID, "teacher", "Teacher")  # without shared mode, everybody
