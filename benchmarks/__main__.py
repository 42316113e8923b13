"""Run the benchmarks that are named, or all of them, and print a table for each."""

import os
import sys
from importlib import import_module

from rich import box
from rich.console import Console
from rich.table import Table

BENCHMARKS = (
    "learning",
    "seeds",
    "calibration",
    "solving",
    "generating",
    "starting",
    "scaling",
    "page",
    "editing",
    "updating",
    "stepping",
    "seeking",
    "crowding",
    "giving_way",
    "classroom",
    "watching",
    "faults",
    "published",
    "searching",
    "deep",
    "deep_cliff",
    "muzero",
    "belief",
    "memory",
    "curiosity",
)
# Only when named: `defaults`, `deep_defaults` and `pairings`, which take a quarter of an hour or
# more each, and `tour` and `tour.pictures`, which write pictures.

if __name__ == "__main__":
    os.environ |= dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    os.environ["JAX_PLATFORMS"] = "cpu"
    os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
    for name in sys.argv[1:] or BENCHMARKS:
        module = import_module(f"benchmarks.{name}")
        table = Table(*module.COLUMNS, title=module.__doc__, box=box.MARKDOWN)
        for row in module.rows():
            table.add_row(*row)
        Console(width=120, markup=False).print(table)
