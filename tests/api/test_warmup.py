"""Once the server says that it is ready, nobody waits for the compiler."""

import subprocess
import sys
import threading

from gridlab.live import warmup

SCRIPT = """
import asyncio, gc
from numba.core.dispatcher import Dispatcher
import gridlab.api.app
from gridlab.live.warmup import warm_up

asyncio.run(warm_up())
gc.unfreeze()
for kernel in gc.get_objects():
    if isinstance(kernel, Dispatcher) and kernel.py_func.__module__.startswith("rlcore"):
        print(kernel.py_func.__name__, len(kernel.signatures))
"""


def test_no_kernel_is_left_to_compile():
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    kernels = [line.split() for line in output.splitlines()]
    assert len(kernels) > 10
    assert [name for name, signatures in kernels if signatures == "0"] == []


def test_a_run_that_waits_for_the_compiler_holds_up_no_other(own_api, monkeypatch):
    api, may_compile, train = own_api(), threading.Event(), warmup._train
    api.finish(steps=5)
    monkeypatch.setattr(warmup, "_compiled", {"q_learning"})
    monkeypatch.setattr(
        warmup, "_train", lambda algorithm: may_compile.wait(50) and train(algorithm)
    )
    waiting = [api.start(algorithm="sarsa", steps=5) for _ in range(3)]
    api.finish(steps=5000)
    assert [api.fetch(run)["status"] for run in waiting] == ["queued"] * 3
    may_compile.set()
    assert [api.wait(run)["status"] for run in waiting] == ["finished"] * 3
