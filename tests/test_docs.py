"""The examples in the README and the docs are run as they are written.

A page's `python` blocks run in order as one script, so a later one may use an earlier one's names.
Each `sh` block runs by itself, unless it installs something or starts a server (BEYOND_REACH).
Then its `gridlab` commands are still parsed.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
import typer

import rlcore
from gridlab.api import introduction
from gridlab.cli.commands import app
from gridlab.cli.lessons import check
from tests.api.classroom import shared_server, token_in

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ADDRESS, SCHOOL = "127.0.0.1:8000", "https://school.example/gridlab"

BLOCK = re.compile(r"^( *)```(\w+)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
BEYOND_REACH = re.compile(
    r"^(gridlab serve|make|docker|GRIDLAB_SCHEDULER=\S+ docker|dask|pip install) ", re.MULTILINE
)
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


def everywhere(language):
    return [code for page in PAGES for _, code in blocks(page.read_text("utf-8"), language)]


def only_block(page, language):
    ((_, code),) = blocks((ROOT / "docs" / page).read_text("utf-8"), language)
    return code


def examples():
    yield pytest.param("python", introduction.SCRIPT, id="the API's page")
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        if script := python_script(text):
            yield pytest.param("python", script, id=f"{page.name}:python")
        for line, code in blocks(text, "sh"):
            if not BEYOND_REACH.search(code):
                yield pytest.param("sh", code, id=f"{page.name}:{line}")


def run(language, code, server_url, folder, **environment):
    code = code.replace(ADDRESS, server_url.removeprefix("http://")).replace(SCHOOL, server_url)
    if language == "python":
        command = [sys.executable, "-c", code]
    elif shutil.which("bash") and shutil.which("curl"):
        command = ["bash", "-c", STRICT_SHELL + code]
    else:
        pytest.skip("it needs bash and curl")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | environment | {"PATH": path}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=300)


@pytest.mark.parametrize(("language", "code"), list(examples()))
def test_the_example_works(language, code, server_url, tmp_path):
    if SCHOOL in code or "DATA/" in code:
        with shared_server(tmp_path / "DATA") as school:
            token = token_in(school.teacher_link)
            finished = run(language, code, school.url, tmp_path, GRIDLAB_TOKEN=token)
    else:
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


def test_commands_that_cannot_be_run_here_have_real_options():
    scripts = filter(BEYOND_REACH.search, everywhere("sh"))
    lines = [line for code in scripts for line in code.splitlines() if line.startswith("gridlab ")]
    assert lines
    for line in lines:
        _, name, *arguments = shlex.split(line, comments=True)
        typer.main.get_command(app).commands[name].make_context(name, arguments)


def test_the_sample_files_are_read(tmp_path):
    assert rlcore.load(json.loads(only_block("worlds.md", "json"))).name == "Icy cliff"
    assert rlcore.read(only_block("files.md", "text").encode()).world.name == "Thin ice"
    schedule = json.loads(only_block("algorithms.md", "json"))
    assert rlcore.train("maze", "sarsa", steps=1, epsilon=schedule).metrics["epsilon"] == 1

    page = (ROOT / "docs/lessons.md").read_text("utf-8")
    lesson = page.partition("````markdown\n")[2].partition("````")[0]
    (tmp_path / "lesson.md").write_text(lesson, "utf-8")
    assert check([tmp_path / "lesson.md"]) == 0
