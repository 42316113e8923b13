"""Eligibility traces, for V or for Q: each TD error also corrects what came shortly before.

δ = r + γ estimate(next) − estimate(now);  every estimate += α δ e;  every trace e ← γ λ e

Only the entries with a trace are visited, so a step costs the same in a world of any size.
"""

from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Layer, Task
from rlcore.agents.journal import TRACED, note, value_of
from rlcore.agents.settings import setting
from rlcore.agents.tabular.learner import TabularLearner
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step, bootstrap
from rlcore.arrays import Floats, Ints, Records
from rlcore.kernels import inline
from rlcore.validation import InputError

FADED = 1e-4  # a smaller trace is dropped
LAYERS = {"traces": Layer("Traces", "How much of the next error each entry will take")}

_TRACE = np.dtype([("state", "u4"), ("column", "u4"), ("e", "f8")])


def lam_setting(default: float) -> Any:
    help = "How far back each error reaches: 0 is one step, 1 the whole episode."
    form = {"symbol": "λ", "within": (0, 1), "primary": True}
    return setting("number", "Trace decay", help, default=default, **form)  # type: ignore[arg-type]


def trace_setting(default: str) -> Any:
    help = "Whether a return to the same place adds 1 to its trace, or sets it back to 1."
    return setting("choice", "Traces", help, default=default, choices=["accumulating", "replacing"])


class Traces(NamedTuple):
    lam: float
    accumulates: bool
    active: Records  # the first `size`, oldest first
    size: Ints  # [1]


@inline
def update(mind: Mind, step: Step) -> None:
    table, (lam, accumulates, active, size) = mind.table, mind.own
    target = bootstrap(mind, step, table[step.next_state, step.next_column], step.next_column)
    base = table[step.state, step.column]
    change = step.alpha * (value_of(target) - base)
    if not abs(change) < 1e100:
        raise InputError("the values blew up: lower alpha or lam, or use replacing traces")

    # This step's own entry is updated first, and moves to the end of the list.
    own_trace, kept, decay = 1.0, 0, mind.gamma * lam
    for index in range(size[0]):
        if active[index]["state"] == step.state and active[index]["column"] == step.column:
            own_trace, active[index]["e"] = 1.0 + accumulates * active[index]["e"], 0.0
    own = active[size[0]]
    own["state"], own["column"], own["e"] = step.state, step.column, own_trace
    for index in range(size[0], -1, -1):
        state, column, trace = active[index]["state"], active[index]["column"], active[index]["e"]
        if trace:
            old = table[state, column]
            table[state, column] = new = old + change * trace
            note(
                mind.journal,
                step.is_noted,
                TRACED,
                state,
                column,
                old,
                new,
                step.alpha,
                target,
                trace,
                base,
            )
    for index in range(size[0] + 1):
        active[kept] = active[index]
        active[kept]["e"] *= decay
        kept += active[kept]["e"] >= FADED
    size[0] = 0 if step.terminated or step.truncated else kept


class Traced(TabularLearner):
    loop = compile_loop("traces", update, chooses_first=True)

    def remember(self, params: Any, task: Task) -> Traces:
        return Traces(0.0, False, np.zeros(self._table.size + 1, _TRACE), np.zeros(1, int))

    def retune(self, params: Any, task: Task) -> None:
        super().retune(params, task)
        self.own = self.own._replace(lam=params.lam, accumulates=params.trace == "accumulating")

    def interrupt(self) -> None:
        super().interrupt()
        self.own.size[0] = 0

    def layers(self) -> dict[str, Floats]:
        active, traces = self.own.active[: self.own.size[0]], np.zeros_like(self._table)
        traces[active["state"], active["column"]] = active["e"]
        return {"traces": traces[:, 0] if self.predicts else traces}
