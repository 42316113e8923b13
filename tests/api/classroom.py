"""A server in shared mode, with clients for its teacher, its students and a stranger."""

import asyncio
import socket
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from unittest.mock import AsyncMock, patch

from gridlab.access.classroom import Classroom
from gridlab.api.app import create_app
from gridlab.limits import Limits
from gridlab.store.database import open_database
from tests.api.client import Api, read, serving
from tests.serving import running_server


def token_in(link):
    return link.rpartition("token=")[2]


class School:
    """`teacher`, `stranger` and each `student()` are an `Api`. The links are for browsers."""

    def __init__(self, app, stranger, teacher_link, invite_link, closing):
        self.app, self.stranger, self.url, self._closing = app, stranger, stranger.url, closing
        self.teacher_link, self.invite_link = teacher_link, invite_link
        self.teacher = self.client(token_in(teacher_link))
        self.teacher.id = "teacher"

    def client(self, token=None):
        return self._closing.enter_context(Api(self.url, token))

    def student(self, name=None):
        """A new one, whose `id` and `token` are on the client."""
        joined = self.client(token_in(self.invite_link)).post("/session")
        student = self.client(joined.headers["set-cookie"].partition(";")[0].partition("=")[2])
        student.id = read(joined)["id"]
        if name:
            read(student.patch("/session", json={"name": name}))
        return student


@contextmanager
def shared_server(data=None, public_url=None, port=0, **limits):
    """In this process. Its public URL is where it listens, unless another is given."""
    with ExitStack() as stack:
        folder = data or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(open_database(folder))
        listener = stack.enter_context(socket.create_server(("127.0.0.1", port)))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        public_url = public_url or f"http://127.0.0.1:{listener.getsockname()[1]}"
        with ThreadPoolExecutor() as thread:  # Playwright may hold this one's event loop
            links = thread.submit(asyncio.run, _links(Classroom(database, public_url, 0))).result()
        app = create_app(database, Limits(**limits), public_url=public_url)
        with patch("gridlab.api.app.warm_up", AsyncMock()):
            stranger = stack.enter_context(serving(app, listener))
        yield School(app, stranger, *links, stack)


async def _links(classroom):
    return await classroom.teacher_link(), await classroom.invite_link()


@contextmanager
def shared_process(**options):
    """One that can be killed, and the `School` that its printed links open."""
    with ExitStack() as stack:
        options["GRIDLAB_PUBLIC_URL"] = "http://localhost"  # its port is not known yet
        server = stack.enter_context(running_server(**options))
        links = islice((line.strip() for line in server.process.stdout if "token=" in line), 2)
        yield server, School(None, stack.enter_context(Api(server.url)), *links, stack)
