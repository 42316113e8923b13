"""The contributing guide's example is added as the guide says, in a process of its own."""

import json
import subprocess
import sys

from tests.test_docs import ROOT, blocks

GUIDE = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")

# The two files are found as if they lay in the source tree, which stays as it is.
SCRIPT = """
import asyncio, sys
import rlcore.agents, rlcore.agents.tabular
rlcore.agents.__path__.insert(0, "agents")
rlcore.agents.tabular.__path__.insert(0, "agents/tabular")

import its_tests
from gridlab.api.catalogue import list_algorithms
from gridlab.cli import main
from rlcore.agents.reference import page

its_tests.test_without_caution_it_is_q_learning()
its_tests.test_it_keeps_away_from_the_cliff()
assert "Cautious Q-learning" in page()
assert b'"name":"caution"' in asyncio.run(list_algorithms()).body
sys.argv[1:] = "train maze cautious_q --set caution=0.2 --steps 9 --json".split()
main()
"""


def patched(text, diff):
    lines = diff.splitlines(keepends=True)
    old = "".join(line[1:] for line in lines if line[0] != "+")
    assert text.count(f"\n{old}") == 1
    return text.replace(f"\n{old}", "\n" + "".join(line[1:] for line in lines))


def test_one_file_and_one_entry_add_an_algorithm(tmp_path):
    (_, algorithm), (_, tests) = blocks(GUIDE, "python")
    registry = (ROOT / "rlcore/agents/registry.py").read_text(encoding="utf-8")
    for _, diff in blocks(GUIDE, "diff"):
        registry = patched(registry, diff)
    (tmp_path / "agents/tabular").mkdir(parents=True)
    (tmp_path / "agents/tabular/cautious_q.py").write_text(algorithm, encoding="utf-8")
    (tmp_path / "agents/registry.py").write_text(registry, encoding="utf-8")
    (tmp_path / "its_tests.py").write_text(tests, encoding="utf-8")
    trained = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path))
    assert trained["spec"]["params"]["caution"] == 0.2
    assert trained["steps"] == 9
