"""Once the server says that it is ready, nobody waits for the compiler."""

import subprocess
import sys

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
