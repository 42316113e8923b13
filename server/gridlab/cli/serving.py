"""Running the server in this process."""

import asyncio
import errno
import logging
import os
import socket
import sys
import threading
import webbrowser
from importlib.util import find_spec
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from pydantic import ValidationError

from gridlab.api.app import create_app
from gridlab.limits import Limits
from gridlab.store import folder
from gridlab.store.database import open_database
from rlcore import InputError

EVERYWHERE = ("0.0.0.0", "::")


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI, url: str, browser: bool) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            timeout_graceful_shutdown=1,  # a client that has stopped reading would hold it for ever
            ws_per_message_deflate=False,  # it would compress every frame again for each viewer
            ws_max_size=2**16,
        )
        super().__init__(config)
        self._app, self._url, self._browser = app, url, browser

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        where = f"Gridlab is at {self._url}  (API: {self._url}/docs). Ctrl-C stops it."
        data = self._app.state.database.path.parent
        print(f"{where}\nWorlds, runs and studies are kept in {data}", flush=True)
        if self._browser:
            threading.Thread(target=webbrowser.open, args=(self._url,), daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Cutting off a client that has stopped reading is no error worth a traceback.
        logging.getLogger("uvicorn.error").disabled = True
        # The runs end meanwhile, so that requests waiting for one are answered.
        state = self._app.state
        await asyncio.gather(state.roster.close(), state.shelf.close(), super().shutdown(sockets))
        # Python would now wait for worker threads, which may be in the middle of compiling.
        sys.stdout.flush()
        os._exit(0)


def serve(host: str, port: int, data: Path | None, browser: bool, scheduler: str | None) -> None:
    scheduler = scheduler or os.environ.get("GRIDLAB_SCHEDULER") or None
    if scheduler and not find_spec("distributed"):
        raise InputError("--scheduler needs Dask: install Gridlab with its `cluster` extra")
    name = f"[{host}]" if ":" in host else host
    limits, data = _limits(), folder.choose(data)
    with open_database(data) as database:
        listener = _listen(host, port)
        address, port = listener.getsockname()[:2]
        if not address.startswith(("127.", "::1")):
            warning = f"Anyone who can reach {host} can use this server: it has no login."
            print(warning, file=sys.stderr)
        url = f"http://{'127.0.0.1' if host in EVERYWHERE else name}:{port}"
        folder.announce(data, url)
        _Server(create_app(database, limits, [name], scheduler), url, browser).run([listener])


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
    return listener
