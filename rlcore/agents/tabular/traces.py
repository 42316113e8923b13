"""Eligibility traces, for V or for Q: each TD error also corrects what came shortly before.

δ = r + γ estimate(next) − estimate(now);  every estimate += α δ e;  every trace e ← γ λ e

Only the entries with a trace are visited, so a step costs the same in a world of any size.
"""

from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Layer, Task
from rlcore.agents.journal import TRACED, Target, note, value_of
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
    table, traces = mind.table, mind.own
    target = bootstrap(mind, step, table[step.next_state, step.next_column], step.next_column)
    _mark(traces, step)
    _correct(mind, step, target, table[step.state, step.column])
    _fade(traces, mind.gamma * traces.lam)
    if step.terminated or step.truncated:
        traces.size[0] = 0


@inline
def _mark(traces: Traces, step: Step) -> None:
    """e ← e + 1, or e ← 1, for this step's entry. It moves to the end of the list."""
    active, trace = traces.active, 1.0
    for index in range(traces.size[0]):
        if active[index]["state"] == step.state and active[index]["column"] == step.column:
            trace, active[index]["e"] = 1.0 + traces.accumulates * active[index]["e"], 0.0
    newest = active[traces.size[0]]
    newest["state"], newest["column"], newest["e"] = step.state, step.column, trace
    traces.size[0] += 1


@inline
def _correct(mind: Mind, step: Step, target: Target, base: float) -> None:
    """estimate ← estimate + α δ e, the newest first, where δ = target − base."""
    table, journal, active, alpha = mind.table, mind.journal, mind.own.active, step.alpha
    change = alpha * (value_of(target) - base)
    if not abs(change) < 1e100:
        raise InputError("the values blew up: lower alpha or lam, or use replacing traces")
    for index in range(mind.own.size[0] - 1, -1, -1):
        state, column, e = active[index]["state"], active[index]["column"], active[index]["e"]
        if e:
            old = table[state, column]
            table[state, column] = new = old + change * e
            note(journal, step.is_noted, TRACED, state, column, old, new, alpha, target, e, base)


@inline
def _fade(traces: Traces, decay: float) -> None:
    """e ← γ λ e. Those that are left close ranks."""
    active, kept = traces.active, 0
    for index in range(traces.size[0]):
        active[kept] = active[index]
        active[kept]["e"] *= decay
        kept += active[kept]["e"] >= FADED
    traces.size[0] = kept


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
