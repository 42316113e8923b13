"""The examples in the README and the docs are run as they are written.

A page's `python` blocks run in order as one script, so a later one may use an earlier one's names.
Each `sh` block that starts with `curl` or `gridlab` runs by itself, unless it starts a server.
"""

import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from gridlab.api import introduction

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ADDRESS = "127.0.0.1:8000"

BLOCK = re.compile(r"^( *)```(\w+)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
CALLS_US = re.compile(r"(#.*\n)*(\w+=\$\()?(curl|gridlab)\b")
SERVES = re.compile(r"^(\w+=\S+ +)*gridlab( +serve\b| *(#|$))", re.MULTILINE)
# By itself, curl counts a refusal as a success.
STRICT_SHELL = 'set -euo pipefail; curl() { command curl --fail-with-body "$@"; }\n'


def blocks(text, language):
    """Each block's first line number and its code."""
    return [
        (text.count("\n", 0, match.start(3)) + 1, textwrap.dedent(match[3]))
        for match in BLOCK.finditer(text)
        if match[2] == language
    ]


def python_script(text):
    """The blocks at their own line numbers, so that a traceback points into the page."""
    script = ""
    for line, code in blocks(text, "python"):
        script += "\n" * (line - 1 - script.count("\n")) + code
    return script


def is_runnable(code):
    return bool(CALLS_US.match(code)) and not SERVES.search(code)


def examples():
    yield pytest.param("python", introduction.SCRIPT, id="the API's page")
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        if script := python_script(text):
            yield pytest.param("python", script, id=f"{page.name}:python")
        for line, code in blocks(text, "sh"):
            if is_runnable(code):
                yield pytest.param("sh", code, id=f"{page.name}:{line}")


def run(language, code, server_url, folder):
    code = code.replace(ADDRESS, server_url.removeprefix("http://"))
    if language == "python":
        command = [sys.executable, "-c", code]
    elif shutil.which("bash") and shutil.which("curl"):
        command = ["bash", "-c", STRICT_SHELL + code]
    else:
        pytest.skip("it needs bash and curl")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=300)


@pytest.mark.parametrize(("language", "code"), list(examples()))
def test_the_example_works(language, code, server_url, tmp_path):
    finished = run(language, code, server_url, tmp_path)
    assert finished.returncode == 0, (finished.stdout[-1000:] + finished.stderr).decode()


@pytest.mark.parametrize(
    ("language", "code"),
    [("python", "assert False"), ("sh", f"curl -s http://{ADDRESS}/api/runs/none | cat\ntrue")],
)
def test_a_broken_example_fails(language, code, server_url, tmp_path):
    assert run(language, code, server_url, tmp_path).returncode != 0


def test_which_blocks_are_run():
    page = "```python\na = 1\n```\n- Then:\n  ```python\n  b = a\n  ```\n```json\n{}\n```\n"
    assert python_script(page) == "\na = 1\n\n\n\nb = a\n"
    assert all(map(is_runnable, ["gridlab solve cliff\n", "# Ask\ncurl x\n", "id=$(curl x)\n"]))
    serving = ["gridlab\n", "gridlab  # opens the page\n", "gridlab presets\ngridlab serve\n"]
    assert not any(map(is_runnable, [*serving, "make run\n"]))
