"""The network, its optimiser and the replay buffer."""

import copy

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_equal

from rlcore.agents.deep import adam
from rlcore.agents.deep.acting import new_moves
from rlcore.agents.deep.distinct import Distinct
from rlcore.agents.deep.network import Network, coordinates
from rlcore.agents.deep.replay import Priorities, importance, spans
from rlcore.mdp.headings import bearings_of, mix

ROWS = np.arange(6)


def trained(**options):
    network = Network((1, 2, 3), [8, 8, 2], np.random.default_rng(0), **options)
    for _ in range(3):
        teach(network, ROWS)
    return network


def teach(network, rows):
    (network.track(rows) - 1).square().sum().backward()
    network.descend(0.001)


def test_adam_steps_as_torchs_does():
    rng, memory, clock = np.random.default_rng(0), np.zeros((3, 1, 5), "f4"), np.zeros(1, int)
    weights = torch.zeros(1, 5, requires_grad=True)
    reference = torch.optim.Adam(
        [weights], 0.01, (adam.MEAN_DECAY, adam.SQUARE_DECAY), adam.EPSILON
    )
    for gradient in rng.standard_normal((20, 1, 5), "f4"):
        weights.grad = torch.tensor(gradient)
        reference.step()
        adam.step_rows(memory, clock, np.zeros(1, int), gradient, 1.0, 0.01)
    assert_allclose(memory[adam.WEIGHT], weights.detach(), atol=1e-6)


def test_an_update_moves_only_its_own_observations_rows():
    network = trained()
    before = network.weights(ROWS)[0].detach()
    teach(network, np.array([4, 1]))
    assert (network.weights(ROWS)[0] != before).any(1).nonzero().ravel().tolist() == [1, 4]


def test_a_copy_learns_alike_and_apart():
    network = trained()
    twin, before = copy.deepcopy(network), network(ROWS)
    teach(twin, ROWS)
    assert torch.equal(network(ROWS), before)
    teach(network, ROWS)
    assert torch.equal(network(ROWS), twin(ROWS))


def test_a_target_network_stays_put_until_it_follows():
    network = trained()
    target = network.frozen()
    old = [part.detach().clone() for part in target.weights(ROWS)]
    teach(network, ROWS)
    assert torch.equal(target.recall(ROWS), target(ROWS))
    target.follow(network, 0.25, ROWS)
    for was, now, leader in zip(old, target.weights(ROWS), network.weights(ROWS), strict=True):
        assert_allclose(now.detach(), 0.75 * was + 0.25 * leader.detach(), atol=1e-6)
    target.follow(network)
    assert_allclose(target.recall(ROWS), network(ROWS), atol=1e-6)


def test_noise_changes_at_each_shake_and_its_size_is_learned():
    network, rng = trained(is_noisy=True), np.random.default_rng(0)
    calm, spread = network(ROWS), network.weights(ROWS)[-2].detach().clone()
    network.shake(rng)
    first = network(ROWS)
    network.shake(rng)
    assert not torch.equal(first, network(ROWS))
    assert torch.equal(calm, network(ROWS, with_noise=False))
    teach(network, ROWS)
    assert not torch.equal(spread, network.weights(ROWS)[-2])


def test_coordinates_keep_the_grids_proportions_and_name_the_keys():
    assert coordinates((2, 2, 3))[[0, 5, 7]].tolist() == [
        [-0.5, -1, -1],
        [0.5, 1, -1],
        [-0.5, 0, 1],
    ]


@given(st.lists(st.lists(st.integers(0, 9), min_size=1), min_size=2, max_size=2))
def test_distinct_observations_give_the_batch_back(batches):
    distinct = Distinct(10)
    for batch in batches:
        rows, slots = distinct(np.array(batch, "i4"))
        assert (sorted(rows), rows[slots].tolist()) == (sorted(set(batch)), batch)


def test_what_is_drawn_more_counts_for_less():
    priorities, slots = Priorities(capacity=3, exponent=1), np.arange(2)
    priorities.update(slots, np.array([1.0, 3]))
    assert priorities.chances(slots).tolist() == [0.25, 0.75]
    assert np.bincount(priorities.draw(np.arange(100) / 100), minlength=3).tolist() == [25, 75, 0]
    assert_allclose(importance(priorities.chances(slots), exponent=1), [1, 1 / 3])


def test_a_new_move_gets_the_highest_priority_in_the_oldest_slot():
    priorities = Priorities(capacity=3, exponent=1)
    priorities.admit(3)
    priorities.update(np.arange(3), np.array([1.0, 4, 2]))
    priorities.admit(4)
    assert priorities.chances(np.arange(3)).tolist() == [0.4, 0.4, 0.2]


@pytest.mark.parametrize(
    ("change", "count", "expected"),
    [
        (None, 4, (1 + 2 / 2 + 4 / 4, 1 / 8, 2)),
        ("terminated", 4, (2, 0, 1)),
        ("truncated", 4, (2, 1 / 4, 1)),
        ("action", 4, (1, 1 / 2, 0)),  # the second move was not the best
        (None, 6, (2, 1 / 4, 1)),  # the ring has wrapped, and the third slot is from long ago
    ],
)
def test_an_n_step_return_stops_where_it_must(change, count, expected):
    ring, q = new_moves(4), np.array([[1, 0]] * 3, "f4")
    ring.reward[:] = 1, 2, 4, 8
    if change:
        getattr(ring, change)[1] = 1
    found = spans(ring, count, np.array([0]), np.array([[0, 1, 2]]), q, 0.5)
    assert (found.reward[0], found.discount[0], found.last[0]) == expected


def test_a_heading_is_a_mix_of_the_two_nearest_moves():
    four = bearings_of(("up", "right", "down", "left"))
    headings = np.array([[1 / 16], [0.5], [-1 / 8], [1]])
    assert_equal(
        mix(four, headings), [[0.75, 0.25, 0, 0], [0, 0, 1, 0], [0.5, 0, 0, 0.5], [1, 0, 0, 0]]
    )
    assert_equal(mix(bearings_of(("left", "right")), headings[1:2]), [[0.5, 0.5]])
    assert_allclose(mix(bearings_of(("down",)), headings), 1)
