"""`gridlab solve` and `gridlab train`."""

import math
import sys
import time
from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table

import rlcore
from gridlab.cli.drawing import draw_board
from gridlab.cli.settings import as_declared, read_settings
from gridlab.cli.worlds import open_world
from gridlab.encoding import to_json
from rlcore.exact.solution import Solution
from rlcore.mdp.build import build_mdp
from rlcore.worlds.moves import in_words
lazy from rlcore.agents.registry import ALGORITHMS, find_algorithm
lazy from rlcore.experiments.words import counted
lazy from rlcore.runs.kinds import start_run
lazy from rlcore.runs.local_files import with_files
lazy from rlcore.runs.result import Result
lazy from rlcore.runs.run import Run
lazy from rlcore.runs.snapshot import mark
lazy from rlcore.runs.spec import Wish, resolve

COMPILING = "the first time, this includes compiling"

# Markup stays off, so that a world's name is only ever text.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(stderr=True)


def solve(name: str, policy: str | None, settings: list[str], as_json: bool) -> None:
    changes, params = read_settings(settings)
    if params:
        key = next(iter(params))
        raise rlcore.InputError(f"solve takes only the world's fields: write --set world.{key}=...")
    world = open_world(name, changes)
    if as_json:
        return print_json(rlcore.solve(world, policy).to_dict(evaluated=policy is not None))
    with err.status(f"Solving ({COMPILING})"):
        solution = rlcore.solve(world, policy)
        facts = _solution_facts(solution, _best(world) if policy is None else "This policy")
    out.print(world.name or name, style="bold")
    arrows = (solution.state_policy > 0) & solution.mdp.acts[:, None]
    draw_board(out, solution, solution.state_values, arrows)
    _print_facts(facts, solution)
    return None


def train(name: str, wish: dict[str, Any], settings: list[str], as_json: bool) -> None:
    changes, params = read_settings(settings)
    world = open_world(name, changes)
    algorithm = find_algorithm(wish["algorithm"])
    wanted = Wish.parse(wish | {"params": with_files(as_declared(params, algorithm.params))})
    columns = (TextColumn("{task.description}"), BarColumn(), TimeElapsedColumn())
    hidden = as_json or not err.is_terminal
    with Progress(*columns, console=err, transient=True, disable=hidden) as progress:
        progress.add_task(
            f"{'Loading torch' if algorithm.is_deep else 'Starting'} ({COMPILING})", total=None
        )
        mdp = build_mdp(world)
        run = start_run(Solution(mdp), resolve(mdp, wanted))
        _advance(run, progress)
        progress.update(progress.task_ids[0], description="Grading")
        result = Result(run)
        facts = _result_facts(result) + _own_facts(result) + _search_facts(result)
    if as_json:
        return print_json(result.to_dict())
    out.print(f"{algorithm.name} on {world.name or name}", style="bold")
    judge, values = result.judge, result.capture.tables.values
    wrong = None if result.is_purblind else judge.wrong(result.preferred)
    draw_board(out, judge.solution, values, result.preferred, wrong)
    _print_facts(facts, result.judge.solution)
    if result.advice:
        out.print(result.advice, style="dark_orange")
    return None


def _advance(run: Run, progress: Progress) -> None:
    spec, stride = run.spec, 1
    while not run.finished:
        began = time.monotonic()
        run.advance(stride)
        stride *= 2 if time.monotonic() - began < 0.05 else 1
        budgets = ((run.steps, spec.steps), (run.episodes, spec.episodes))
        shares = [done / budget for done, budget in budgets if budget]
        progress.update(
            progress.task_ids[0],
            description=_counts(run.spec.algorithm, run.steps, run.episodes),
            total=1 if shares else None,
            completed=max(shares, default=0),
        )


def _counts(algorithm: str, steps: int, episodes: int) -> str:
    step = ALGORITHMS[algorithm].step
    if step != "move":
        return counted(steps, step)
    return f"{counted(steps, 'step')}, {counted(episodes, 'episode')}"


def _best(world: rlcore.World) -> str:
    return "Upper bound (full sight)" if world.is_hidden else "The best possible"


def _solution_facts(solution: Solution, subject: str) -> list[tuple[str, str]]:
    if not len(solution.mdp.starts):
        return []
    facts = [(subject, _value(solution.start_value))]
    if solution.mdp.cells_of("goal").any():
        moves = solution.path_steps
        path = "does not arrive" if moves is None else f"{moves:,} move{'s' * (moves != 1)}"
        facts += [("Reaches a goal", f"{solution.success_rate:.1%}"), ("If nothing slips", path)]
    return facts


def _result_facts(result: Result) -> list[tuple[str, str]]:
    grade = result.grade
    trained = _counts(result.spec.algorithm, result.steps, result.episodes)
    if "converged" in result.metrics:
        trained += ", converged" if result.metrics["converged"] else ", not converged"
    else:
        trained += f", seed {result.seed}"
    worth, success = _value(grade.policy_value), f"{grade.success_rate:.1%}"
    if grade.estimated:
        success = f"about {success} ({grade.success_low:.1%} to {grade.success_high:.1%})"
        if math.isfinite(grade.policy_value):
            worth = (
                f"about {grade.policy_value:.4g} ({grade.value_low:.4g} to {grade.value_high:.4g})"
            )
    facts = [
        ("Trained for", trained),
        ("Its policy is worth", worth + " (optimal)" * grade.optimal),
        (_best(result.mdp.world), _value(grade.optimal_value)),
        ("Reaches a goal", success),
    ]
    if not result.is_purblind:
        facts.append(("Wrong arrows (!)", f"{grade.wrong_arrows:,} of {grade.arrows:,}"))
        facts.append(("Error of its values", _value(grade.value_error)))
    if not math.isfinite(grade.policy_value) and math.isfinite(grade.optimal_value):
        facts.insert(2, ("", "without exploring, its arrows can lead in a circle for ever"))
    if grade.estimated:
        facts.append(("Estimated from", f"{grade.rollouts:,} rollouts, with 95% intervals"))
    if len(latest := result.returns[-100:]):
        facts.append(
            (
                "Mean return",
                f"{_value(latest.mean())} in the last {counted(len(latest), 'episode')}",
            )
        )
    return facts


def _own_facts(result: Result) -> list[tuple[str, str]]:
    """What the algorithm predicts, and the latest of each number that it declares."""
    algorithm, facts = result.algorithm, []
    if algorithm.estimates:
        last = mark(result.judge, result.capture, algorithm.estimates)
        predicted, true = _value(last.predicted_value), _value(last.true_value)
        facts.append(("Predicted at the start", f"{predicted} (true: {true})"))
    for name, label in algorithm.metrics.items():
        match result.metrics.get(name):
            case None | bool():
                pass
            case int(count):
                facts.append((label, f"{count:,}"))
            case float(number):
                facts.append((label, _value(number)))
            case other:
                facts.append((label, str(other)))
    return facts


def _search_facts(result: Result) -> list[tuple[str, str]]:
    """What the search before its last move made of each action."""
    if not (search := result.explanation and result.explanation.search):
        return []
    facts = [("Its last search", f"from {in_words(result.moves[-1].cell)}")]
    for each in search.actions:
        worth = "" if each.q is None else f", worth {_value(each.q)}"
        facts.append((f"  {each.action}", f"{each.visits:,} visits{worth}"))
    return facts


def _value(number: float) -> str:
    return f"{number:.6g}" if math.isfinite(number) else "no finite value"


def _print_facts(facts: Iterable[tuple[str, str]], solution: Solution) -> None:
    table = Table.grid(padding=(0, 2))
    for fact in facts:
        table.add_row(*fact)
    out.print(table)
    for diagnostic in solution.diagnostics:
        out.print(f"Note: {diagnostic.message}", style="dark_orange")


def print_json(content: dict[str, Any]) -> None:
    sys.stdout.buffer.write(to_json(content) + b"\n")
