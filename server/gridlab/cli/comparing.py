"""`gridlab compare` and `gridlab sweep`."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn
from rich.table import Table as Grid

from gridlab.cli import computing
from rlcore import InputError, TrainingError
from rlcore.experiments import words
from rlcore.experiments.exports import PlotWish, format_of, full_title, usual_measure
from rlcore.experiments.plan import Plan
from rlcore.experiments.report import MEASURES, Measure, Table
from rlcore.experiments.running import run_study
from rlcore.experiments.study import Study
from rlcore.experiments.tidy import Sheet

INTERRUPTED = 130  # as shells report Ctrl-C
STANDINGS = {"best": "best", "within_noise": "within noise"}


@dataclass(frozen=True)
class Outputs:
    choices: dict[str, Any]  # of a PlotWish
    plot: Path | None
    csv: Path | None
    sheet: Sheet
    as_json: bool


def compare(plan: Plan, scheduler: str | None, outputs: Outputs) -> None:
    wish, study = _checked(plan, outputs), Study(plan)
    try:
        _run(study, scheduler, quietly=outputs.as_json)
    except KeyboardInterrupt:
        _report(study, wish, outputs)
        sys.exit(INTERRUPTED)
    except TrainingError:  # the scheduler was lost
        _report(study, wish, outputs)
        raise
    _report(study, wish, outputs)
    if all(run.status == "failed" for run in study.runs):
        raise TrainingError(f"every run failed. The first: {study.runs[0].error}")


def _checked(plan: Plan, outputs: Outputs) -> PlotWish:
    """Whatever is wrong with the outputs is found before the work."""
    try:
        wish = PlotWish.parse(outputs.choices)
        wish.kind_for(plan)
    except InputError as error:
        raise InputError(f"--{error}") from None
    if outputs.plot:
        format_of(outputs.plot)
    if outputs.plot and outputs.plot == outputs.csv:
        raise InputError("--plot and --csv name the same file")
    for path in filter(None, (outputs.plot, outputs.csv)):
        _check_writable(path)
    return wish


def _check_writable(path: Path) -> None:
    """By trying, which leaves a file that is there as it was."""
    is_new = not os.path.lexists(path)
    try:
        if not path.is_fifo():  # whose reader would take this for the end
            path.open("ab").close()
        if is_new:
            path.unlink()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _run(study: Study, scheduler: str | None, quietly: bool) -> None:
    columns = TextColumn("{task.description}"), BarColumn(), TimeElapsedColumn()
    err = computing.err
    hidden = quietly or not err.is_terminal
    with Progress(
        *columns, TimeRemainingColumn(), console=err, transient=True, disable=hidden
    ) as bar:
        task = bar.add_task(f"Starting ({computing.COMPILING})", total=None)

        def show() -> None:
            counts = f"{study.done:,} of {study.total:,} runs"
            bar.update(task, description=counts, total=study.total, completed=study.done)

        run_study(study, scheduler=scheduler, on_progress=show)


def _report(study: Study, wish: PlotWish, outputs: Outputs) -> None:
    if outputs.as_json:
        computing.print_json(study.to_dict(wish.statistic))
    else:
        _print_table(computing.out, study.plan, study.table(wish.statistic), wish.measure)
    if outputs.csv:
        study.to_csv(outputs.csv, outputs.sheet, **outputs.choices)
    if outputs.plot:
        study.plot(outputs.plot, **outputs.choices)
    if (written := [str(p) for p in (outputs.csv, outputs.plot) if p]) and not outputs.as_json:
        computing.out.print(f"\nWrote {' and '.join(written)}", soft_wrap=True)


def _print_table(out: Console, plan: Plan, table: Table, measure: Measure | None) -> None:
    """A list for each measure. A sweep's are long, so it has one, and verdicts on the others."""
    listed = [measure or usual_measure(plan)] if measure or plan.over else list(MEASURES)
    out.print(words.printable(full_title(plan)), style="bold")
    out.print(words.runs_text(plan) + (", with 95% intervals" if plan.seeds > 1 else ""))
    names = [words.printable(words.title(plan, row.arm)) for row in table.rows]
    if short := [row for row in table.rows if row.finished < plan.seeds]:
        _print_list(out, "Seeds", [(names[row.arm], words.seeds_text(row)) for row in short])
    for each in listed:
        cells = [words.estimate_text(row, each) for row in table.rows]
        if all(value == "–" for value, _ in cells):
            continue
        optima = {words.number(row.optimal_value, 4) for row in table.rows if row.finished}
        is_shared = each == "policy_value" and len(optima) == 1 and "nan" not in optima
        best = f"; {words.optimum_name(table.rows).lower()} is {optima.pop()}" if is_shared else ""
        standings = (STANDINGS.get(getattr(row, each).standing, "") for row in table.rows)
        lines = [(n, *cell, s) for n, cell, s in zip(names, cells, standings, strict=True)]
        _print_list(out, words.heading(table, each) + best, lines)
        if verdict := table.verdicts.get(each):
            out.print(Padding(words.printable(verdict), (0, 0, 0, 2), expand=False), style="italic")
    if others := words.verdicts(table, [each for each in MEASURES if each not in listed]):
        _print_list(out, "The other measures (--measure lists one)", [(each,) for each in others])
    if table.notes:
        out.print()
    for note in table.notes:
        out.print(f"Note: {words.printable(note)}", style="dark_orange")


def _print_list(out: Console, heading: str, lines: Sequence[tuple[str, ...]]) -> None:
    grid = Grid.grid(padding=(0, 0, 0, 2), pad_edge=True)
    grid.add_column(overflow="fold")
    if len(lines[0]) > 2:  # where there is no room, the names wrap and the figures stay whole
        grid.add_column(justify="right", no_wrap=True)
        grid.add_column(style="dim", no_wrap=True)
        grid.add_column(style="bold", no_wrap=True)
    for line in lines:
        grid.add_row(*line)
    out.print(f"\n{heading}", style="bold")
    out.print(grid)
