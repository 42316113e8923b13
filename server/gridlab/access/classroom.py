"""Who is in the class, and the links and tokens that let them in."""

import asyncio
import logging
from collections.abc import Collection
from dataclasses import replace as changed

from sqlalchemy import Connection

from gridlab.access.keyring import Keyring, cut_key
from gridlab.access.links import link
from gridlab.access.links import qr_svg as qr_svg
from gridlab.access.people import TEACHER, Person
from gridlab.store import people
from gridlab.store.database import Database, WriteError
from gridlab.store.people import Key, Member, Use
from gridlab.store.schema import new_id, now

# How many keys of each use one person can have. One more displaces the oldest.
MOST_KEYS: dict[Use, int] = {"invite": 1000, "link": 100, "cookie": 20, "script": 1}

logger = logging.getLogger("gridlab")


class FullError(Exception):
    """The class has no place left."""


class Classroom:
    """All of it is in memory, so that checking a request never waits for the disk."""

    qr_svg = staticmethod(qr_svg)

    def __init__(self, database: Database, public_url: str | None, size: int) -> None:
        self.public_url = public_url and public_url.rstrip("/")
        self.size, self.keys = size, Keyring()
        self._database, self._changing = database, asyncio.Lock()
        self._members: dict[str, Member] = {}  # with the teacher, once they have given a name

    @property
    def is_shared(self) -> bool:
        return self.public_url is not None

    async def open_up(self) -> None:
        if self.is_shared:
            self._members = {each.id: each for each in await self._database.read(people.everyone)}
            self.keys.add(await self._database.read(people.every_key))

    def person(self, id: str | None) -> Person | None:
        member = self._members.get(id) if id else None
        if id == TEACHER.id:
            return changed(TEACHER, name=member.name) if member else TEACHER
        return _student(member) if member else None

    def enrolled(self) -> list[Member]:
        """The students, in the order that they joined."""
        return [member for member in self._members.values() if member.id != TEACHER.id]

    def students(self) -> list[Person]:
        return [_student(member) for member in self.enrolled()]

    async def join(self) -> tuple[Person, str]:
        """A new student, and the token for their cookie."""
        async with self._changing:
            if len(enrolled := self.enrolled()) >= self.size:
                raise FullError(
                    f"the class is full, with {self.size} students; the teacher can remove some, "
                    "or raise GRIDLAB_CLASS_SIZE"
                )
            member = Member(new_id(), _free_name(enrolled), now())
            token, key = cut_key("cookie", member.id)

            def job(db: Connection) -> None:
                people.save(db, member)
                people.add_key(db, key)

            await self._database.write(job, flush=False)  # a whole class joins at once
            self._members[member.id] = member
            self.keys.add([key])
        return _student(member), token

    async def rename(self, person: Person, name: str) -> Person:
        async with self._changing:
            if self.person(person.id):  # or else they were removed meanwhile
                old = self._members.get(person.id)
                member = Member(person.id, name, old.joined if old else now())
                await self._database.write(lambda db: people.save(db, member), flush=False)
                self._members[person.id] = member
        return changed(person, name=name)

    async def remove(self, ids: Collection[str]) -> None:
        async with self._changing:
            await self._database.write(lambda db: people.remove(db, ids))
            for id in ids:
                self._members.pop(id, None)
            self.keys.drop([key for id in ids for key in self.keys.of(id)])

    async def invite_link(self, fragment: str = "", replace: bool = False) -> str:
        """A fresh link. With `replace` the earlier ones stop working; who has joined stays."""
        async with self._changing:
            token = await self._issue("invite", None, self.keys.of(None) if replace else [])
        return self._link(token, fragment)

    async def teacher_link(self, replace: bool = False, spared: Key | None = None) -> str:
        """A fresh link. With `replace` it is the teacher's only key, but for the one `spared`.

        Whoever saw an earlier link may have turned it into a cookie or a script's token.
        """
        async with self._changing:
            earlier = [key for key in self.keys.of(TEACHER.id) if replace and key != spared]
            return self._link(await self._issue("link", TEACHER.id, earlier))

    async def token_for(self, person: Person, use: Use) -> str:
        async with self._changing:
            return await self._issue(use, person.id, [])

    async def revoke(self, key: Key) -> None:
        async with self._changing:
            await self._database.write(lambda db: people.drop_keys(db, [key]))
            self.keys.drop([key])

    async def _issue(self, use: Use, person: str | None, replaced: list[Key]) -> str:
        token, key = cut_key(use, person)
        alike = [each for each in self.keys.of(person) if each.use == use]
        dropped = replaced + [*alike, key][: -MOST_KEYS[use]]

        def job(db: Connection) -> None:
            people.drop_keys(db, dropped)
            people.add_key(db, key)

        try:
            await self._database.write(job)
        except WriteError as failure:
            if replaced or use == "script":
                raise
            # A full disk must not keep out the teacher, who can make room.
            logger.warning("A new %s lasts only until the server stops: %s", use, failure)
        self.keys.drop(dropped)
        self.keys.add([key])
        return token

    def _link(self, token: str, fragment: str = "") -> str:
        assert self.public_url is not None
        return link(self.public_url, token, fragment)


def _student(member: Member) -> Person:
    return Person(member.id, "student", member.name)


def _free_name(enrolled: list[Member]) -> str:
    taken, number = {member.name for member in enrolled}, len(enrolled) + 1
    while f"Student {number}" in taken:
        number += 1
    return f"Student {number}"
