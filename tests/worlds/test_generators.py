from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage, stats

import rlcore
from rlcore.worlds.generators import GENERATORS, generate

MAZES = ["backtracker", "prim", "wilson", "division"]
SIDES, SEEDS = st.integers(3, 6) | st.integers(3, 40), st.integers(0, 2**53 - 1)


def free_cells(world):
    return np.array([[symbol != "#" for symbol in row] for row in world.grid])


@settings(max_examples=60)
@pytest.mark.parametrize("kind", GENERATORS)
@given(SIDES, SIDES, SEEDS, st.sampled_from([0, 0.3, 0.7, 1]))
def test_the_best_policy_heads_for_the_goal(kind, rows, cols, seed, share):
    generator = GENERATORS[kind]
    world = generate(kind, rows, cols, seed=seed, **{generator.knob: share * generator.maximum})
    solution = rlcore.solve(world)
    assert (world.rows, world.cols, world.gamma) == (rows, cols, 1)
    assert solution.diagnostics == []
    assert solution.path_steps
    assert solution.success_rate > 0.75
    assert ndimage.label(free_cells(world))[1] == 1


@pytest.mark.parametrize("kind", MAZES)
@given(SIDES, SIDES, SEEDS)
def test_a_maze_without_loops_is_a_tree(kind, rows, cols, seed):
    free = free_cells(generate(kind, rows, cols, seed=seed))
    links = (free[1:] & free[:-1]).sum() + (free[:, 1:] & free[:, :-1]).sum()
    assert links == free.sum() - 1


@pytest.mark.parametrize("kind", GENERATORS)
def test_the_seed_and_the_knob_decide(kind):
    world, knob = generate(kind, size=31, seed=1), GENERATORS[kind].knob
    assert world == generate(kind, 31, seed=1)
    assert world.grid != generate(kind, 31, seed=2).grid
    less, more = (generate(kind, 31, seed=1, **{knob: amount}) for amount in (0.1, 0.5))
    blocked = [sum(map("".join(each.grid).count, "#H")) for each in (less, more)]
    assert (blocked[0] > blocked[1]) == (knob == "loops")


def test_wilson_draws_every_maze_evenly():
    counts = Counter(tuple(generate("wilson", 3, 5, seed=seed).grid) for seed in range(900))
    assert len(counts) == 15  # the spanning trees of a 2 x 3 lattice
    assert stats.chisquare(list(counts.values())).pvalue > 0.01


@pytest.mark.parametrize(
    ("kind", "settings", "message"),
    [
        ("prims", {}, "nearest known one is 'prim'"),
        ("prim", {"density": 0.2}, "takes loops"),
        ("lake", {"density": 0.9}, "density"),
        ("rooms", {"rows": 2}, "rows"),
        ("caves", {"size": 1025}, "size"),
    ],
)
def test_bad_recipes_are_refused(kind, settings, message):
    with pytest.raises(rlcore.InputError, match=message):
        generate(kind, **settings)
