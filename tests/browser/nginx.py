"""An nginx of the test's own, on loopback, with the configuration that the docs give."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.api.client import eventually

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
DOCS = Path(__file__).parents[2] / "docs/hosting.md"
CERTIFY = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def proxy(folder, port, upstream, changes):
    """`changes` replace text in the documented block, after its addresses and paths are ours."""
    files = ["-keyout", folder / "school.key", "-out", folder / "school.crt"]
    subprocess.run([*CERTIFY.split(), *files], check=True, capture_output=True)
    block = re.search(r"```nginx\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    ours = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl": str(folder),
        "http://127.0.0.1:8000": upstream,
    }
    for old, new in (ours | changes).items():
        assert old in block
        block = block.replace(old, new)
    paths = "".join(f"{each}_temp_path {folder / each};" for each in TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log {folder}/access.log; {paths}\n{block}}}"
    )
    with subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            eventually(lambda: process.poll() is not None or (folder / "nginx.pid").exists())
            assert process.poll() is None, "nginx refused the configuration"
            yield
        finally:
            process.kill()
