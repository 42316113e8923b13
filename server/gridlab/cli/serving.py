"""Running the server in this process."""

import asyncio
import errno
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from pydantic import ValidationError

from gridlab.access import address
from gridlab.api.app import create_app
from gridlab.cli import welcome
from gridlab.limits import Limits
from gridlab.store import folder
from gridlab.store.database import WriteError, open_database
from rlcore import InputError

OPEN_FILES = 10_000
# A request sent just as the server closes an idle connection is lost, so the client must close
# first. httpx does after 5 s, which is also uvicorn's default, and proxies after up to 2 minutes.
KEEP_ALIVE_SECONDS = 130
TCP_OPTIONS = {
    "TCP_NOTSENT_LOWAT": 2**16,  # bytes; otherwise megabytes of frames queue for a slow viewer
    "TCP_USER_TIMEOUT": 60_000,  # ms, after which a peer that takes nothing is cut off
}


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI, url: str, browser: bool, new_links: bool) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            timeout_graceful_shutdown=1,  # a client that has stopped reading would hold it for ever
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            ws_per_message_deflate=False,  # it would compress every frame again for each viewer
            ws_max_size=2**16,
        )
        super().__init__(config)
        self._app, self._url, self._browser = app, url, browser
        self._new_links = new_links

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        classroom, data = self._app.state.classroom, self._app.state.database.path.parent
        page = classroom.public_url or self._url
        behind = "" if page == self._url else f", and listens on {self._url}"
        lines = [f"Gridlab is at {page}{behind}  (API: {page}/docs). Ctrl-C stops it."]
        lines.append(f"Worlds, runs and studies are kept in {data}")
        if classroom.is_shared:
            try:
                page = await classroom.teacher_link(replace=self._new_links)
                invite = await classroom.invite_link(replace=self._new_links)
            except WriteError as failure:
                print(f"Error: the links were not replaced: {failure}", file=sys.stderr, flush=True)
                os._exit(1)
            lines.append(welcome.links(page, invite))
        print(*lines, sep="\n", flush=True)
        if self._browser:
            threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Cutting off a client that has stopped reading is no error worth a traceback.
        logging.getLogger("uvicorn.error").disabled = True
        # The runs end meanwhile, so that requests waiting for one are answered.
        state = self._app.state
        await asyncio.gather(state.roster.close(), state.shelf.close(), super().shutdown(sockets))
        # Python would now wait for worker threads, which may be in the middle of compiling.
        sys.stdout.flush()
        os._exit(0)


def serve(
    host: str,
    port: int,
    data: Path | None,
    browser: bool,
    scheduler: str | None,
    public_url: str | None,
    new_links: bool,
) -> None:
    scheduler = scheduler or os.environ.get("GRIDLAB_SCHEDULER") or None
    if scheduler and not find_spec("distributed"):
        raise InputError("--scheduler needs Dask: install Gridlab with its `cluster` extra")
    given = public_url or os.environ.get("GRIDLAB_PUBLIC_URL")
    public_url = address.checked(given) if given else None
    _allow_many_sockets()
    limits, data = _limits(), folder.choose(data)
    with open_database(data) as database, _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        names = address.names_of(host, bound)
        url = f"http://{names[0]}:{port}"
        if not address.is_loopback(bound):
            public_url = public_url or address.checked(url)
        if public_url is None and new_links:
            raise InputError("--new-links is for a shared server: add --public-url or --host")
        if public_url and (advice := welcome.advice(public_url, bound, names, bool(given))):
            print(advice, file=sys.stderr)
        folder.announce(data, public_url or url)
        app = create_app(database, limits, names, scheduler, public_url)
        _Server(app, url, browser, new_links).run([listener])


def _limits() -> Limits:
    try:
        return Limits()
    except ValidationError as failure:
        fault = failure.errors()[0]
        raise InputError(f"GRIDLAB_{str(fault['loc'][0]).upper()}: {fault['msg']}") from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        option = "--port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
        message = f"cannot listen on {host}:{port}: {reason}; try another {option}"
        raise InputError(message) from None
    # asyncio sets this only on sockets of its own making; without it replies wait up to 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for name, value in TCP_OPTIONS.items():
        with suppress(AttributeError, OSError):  # not every system has them
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener


def _allow_many_sockets() -> None:
    """Each student holds several, and the usual limit on open files is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
