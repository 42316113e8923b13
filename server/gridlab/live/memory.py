"""Estimates of the memory that runs take."""

from collections.abc import Iterable
from itertools import pairwise

from gridlab.live.lanes import is_small
from rlcore import World
from rlcore.agents.registry import algorithm_of_run
from rlcore.exact.solution import Solution
from rlcore.mdp.build import build_mdp
from rlcore.mdp.sampling import KEPT_EPISODES
from rlcore.mdp.senses import MAX_WINDOWS, count_observations
from rlcore.mdp.transitions import TRANSITION
from rlcore.runs.spec import Spec

TABLES_PER_RUN = 20  # of states by actions: the agent's, and copies for viewers and grades
BYTES_PER_OUTCOME = 48  # in a learned model, with its links and a copy for a step in the past
BYTES_PER_MOVE = 64  # in a buffer or a rollout, with its priority or advantage
BYTES_PER_WEIGHT = 48  # in up to three networks, with their optimisers' means and their targets
WORKERS_TABLES = 40  # its copy of the world, and the tables on their way to the server

Usage = tuple[Solution | None, int]  # a run's world, and its own bytes


def own_bytes(spec: Spec) -> int:
    """Without its checkpoints, which take only what room is left."""
    rows, params = _rows(spec), spec.params
    pairs = rows * len(spec.world.moves)
    episodes = KEPT_EPISODES if spec.steps is None else min(spec.steps, KEPT_EPISODES)
    model = BYTES_PER_OUTCOME * pairs * params.get("model_memory", 0)
    given = params.get("data")
    # The data is shuffled into a copy.
    data = 2 * TRANSITION.itemsize * (given.count("\n") if given else params.get("transitions", 0))
    deep = _deep_bytes(spec, rows) if algorithm_of_run(spec.algorithm).is_deep else 0
    return int(TABLES_PER_RUN * 8 * pairs + 16 * episodes + model + data + deep + 2**17)


def least_megabytes(world: World) -> float:
    """About the least that a run on it takes, known before it is compiled.

    Wind joins cells that are far apart, and the solver's system fills in with them.
    """
    cells, tiles = "".join(world.grid), world.tiles().items()
    reach = sum(cells.count(symbol) * (len(t.wind.chances) - 1) for symbol, t in tiles if t.wind)
    tables = TABLES_PER_RUN * (1 + reach / len(cells) / 2)
    return tables * 8 * world.n_states * len(world.moves) / 2**20


def _rows(spec: Spec) -> int:
    """Of its largest tables. A large world is not compiled just to count its windows."""
    world, history = spec.world, spec.params.get("history", 1)
    if history == 1:
        return world.n_states
    windows = count_observations(build_mdp(world), history) if is_small(world) else MAX_WINDOWS
    return max(world.n_states, windows)


def _deep_bytes(spec: Spec, states: int) -> int:
    actions, params = len(spec.world.moves), spec.params
    outputs = actions * (params["atoms"] if params.get("distributional") else 1)
    widths = [states if params["input"] == "one_hot" else 2, *params["hidden"], outputs]
    weights = sum(fan_in * fan_out for fan_in, fan_out in pairwise(widths))
    moves = sum(params.get(name, 0) for name in ("buffer_size", "rollout_steps", "patience"))
    learner = 2 * (BYTES_PER_WEIGHT * weights + BYTES_PER_MOVE * moves)  # and a copy in the past
    frames = 4 * states * (3 * max(widths[1:]))  # a frame asks the network about every state
    return int(learner + frames + WORKERS_TABLES * 8 * states * actions)


def megabytes(usages: Iterable[Usage]) -> float:
    """Runs on one world share its arrays, which its solution about doubles."""
    listed = list(usages)
    shared = {solution for solution, _ in listed if solution}
    return (sum(own for _, own in listed) + sum(2 * each.mdp.nbytes for each in shared)) / 2**20
