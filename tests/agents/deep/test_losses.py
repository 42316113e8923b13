"""Each loss against an example small enough to work by hand."""

import math

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from torch import tensor

from rlcore.agents.deep import c51, dqn, losses, ppo, sac, sac_heading, trpo
from rlcore.agents.deep.acting import new_moves
from rlcore.agents.deep.policy_gradient import logit_gradient, q_loss, signal
from rlcore.agents.deep.returns import sums_ahead, td_errors


def test_td_and_value_losses_are_squared_errors():
    assert dqn.td_losses(tensor([1.0, 2]), tensor([4.0, 0])).tolist() == [9, 4]
    assert losses.value_loss(tensor([1.0, 2]), tensor([4.0, 0])) == 6.5


def test_a_rare_action_counts_for_more_in_the_q_loss():
    errors, pairs = tensor([1.0, 1, 1, 1, 2]), np.array([0, 0, 0, 0, 3])
    assert q_loss(errors, torch.zeros(5), pairs).item() == pytest.approx((4 * 0.5 * 1 + 4) / 3)


def test_double_dqn_lets_the_online_network_choose():
    online, target = tensor([[1.0, 2]]), tensor([[5.0, 3]])
    assert dqn.next_actions(online, target, is_double=False).tolist() == [0]
    assert dqn.next_actions(online, target, is_double=True).tolist() == [1]


def test_the_dueling_mean_is_over_actions_and_not_the_batch():
    one, other = [10.0, 1, 2, 6], [0.0, 50, 60, 70]
    assert dqn.dueling(tensor([one])).tolist() == [[8, 9, 13]]
    assert dqn.dueling(tensor([one, other]))[0].tolist() == [8, 9, 13]


def test_a_return_is_shared_between_the_atoms_beside_it():
    atoms, chances = tensor([0.0, 1, 2]), tensor([[0.5, 0.25, 0.25]])
    assert c51.project(atoms, tensor([[0.5, 1, 7]]), chances).tolist() == [[0.25, 0.5, 0.25]]
    assert c51.project(atoms, tensor([[0.0, 1, 2]]), chances).tolist() == chances.tolist()
    assert c51.project(atoms, tensor([[-3.0] * 3]), chances).tolist() == [[1, 0, 0]]


@given(st.lists(st.floats(-10, 10, width=32), min_size=11, max_size=11))
def test_projection_keeps_the_total_and_the_mean(returns):
    atoms, chances = torch.linspace(-10, 10, 11), torch.arange(11.0)[None] / 55
    projected = c51.project(atoms, tensor([returns]), chances)[0]
    assert projected.sum().item() == pytest.approx(1, abs=1e-5)
    assert_allclose(projected @ atoms, chances[0] @ tensor(returns), atol=1e-4)


def test_the_distributions_loss_is_zero_at_its_target():
    own, targets = tensor([[0.5, 0.5]] * 2).log(), tensor([[0.5, 0.5], [1, 0]])
    assert_allclose(c51.distribution_losses(own, targets), [0, math.log(2)], atol=1e-6)


def test_entropy_and_divergence():
    even, skewed = tensor([[0.5, 0.5]]).log(), tensor([[0.25, 0.75]]).log()
    assert losses.entropy(even).item() == pytest.approx(math.log(2))
    assert losses.divergence(even, skewed).item() == pytest.approx(math.log(4 / 3) / 2)


def test_the_barrier_pulls_on_an_action_that_entropy_has_let_go():
    even = tensor([[0.5, 0.5]]).log()
    assert losses.exploring_bonus(even, 3, barrier=1).item() == pytest.approx(2 * math.log(2))
    for barrier in (0, 1):
        logits = tensor([[0.0, -40]], requires_grad=True)
        losses.exploring_bonus(logits.log_softmax(1), 3, barrier).backward()
        assert logits.grad[0, 1].item() == pytest.approx(barrier / 2)


def test_the_policy_loss_descends_along_the_score():
    logits = tensor([[0.0, math.log(3)]], requires_grad=True)
    states, actions, weights = np.array([0, 0]), np.array([0, 1]), np.array([2, -1], "f4")
    taken = losses.take(logits.log_softmax(1), states, actions)
    losses.policy_losses(taken, torch.from_numpy(weights)).sum().backward()
    expected = [[2 * 0.75 + 0.25, -2 * 0.75 - 0.25]]
    assert_allclose(-logits.grad, expected, rtol=1e-6)
    assert_allclose(logit_gradient(np.array([[0.25, 0.75]]), states, actions, weights), expected)


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        *[("whole_return", 9), ("return", 7), ("baseline", 5), ("q", 6)],
        *[("advantage", 3), ("td_error", -1), ("one", 1)],
    ],
)
def test_each_choice_of_weight(choice, expected):
    terms = {"whole_gain": 9, "gain": 7, "value": 2, "q": 6, "mean_q": 3, "delta": -1}
    assert signal(choice, {name: np.array([each]) for name, each in terms.items()}) == [expected]


@pytest.mark.parametrize(
    ("end", "expected"), [("terminated", [-0.5, -1, 4]), ("truncated", [0, 0, 4])]
)
def test_gae_stops_at_an_episodes_end(end, expected):
    moves, values = new_moves(3), np.full(3, 2, "f4")
    moves.reward[:], getattr(moves, end)[1] = [1, 1, 5], True
    assert sums_ahead(moves, td_errors(moves, values, values, 0.5), 0.5 * 1).tolist() == expected


def test_the_clip_stops_a_gain_and_never_hides_a_loss():
    ratio = tensor([1.5, 1.5, 0.5, 0.5, 1.1], requires_grad=True)
    objective = ppo.clipped_objective(ratio, tensor([2.0, -2, 2, -2, 2]), clip=0.2)
    objective.sum().backward()
    assert_allclose(objective.detach(), [2.4, -3, 1, -1.6, 2.2], rtol=1e-6)
    assert ratio.grad.tolist() == [0, -2, 2, 0, 2]


def test_the_surrogate_weighs_an_advantage_by_its_ratio():
    gain = trpo.surrogate(tensor([0.6]).log(), tensor([0.4]).log(), tensor([2.0]))
    assert gain.item() == pytest.approx(3)


def test_conjugate_gradient_solves_n_equations_in_n_rounds():
    matrix = tensor([[4.0, 1], [1, 3]])
    solve = trpo.conjugate_gradient
    assert_allclose(solve(matrix.mv, tensor([1.0, 2]), 2), [1 / 11, 7 / 11], rtol=1e-5)
    assert solve(matrix.mv, tensor([0.0, 0]), 2).tolist() == [0, 0]


def test_the_line_search_takes_the_longest_step_that_gains_within_the_limit():
    assert trpo.line_search(lambda length: (length, length**2), limit=0.1) == 0.25
    assert trpo.line_search(lambda length: (0.6 - length, 0), limit=0.1) == 0.5
    assert trpo.line_search(lambda length: (-length, 0), limit=0.1) == 0


def test_the_actor_values_entropy_and_the_critic_charges_for_its_lack():
    assert sac.soft_values(tensor([3.0, 3]), tensor([1.0, 0]), 2, target=0.5).tolist() == [3, 2]
    assert sac.actor_losses(tensor([3.0, 3]), tensor([1.0, 0]), 2).tolist() == [-5, -3]
    assert sac.tuned(1, variety=0.2, target=0.5) > 1 > sac.tuned(1, variety=0.8, target=0.5)


def test_the_squashed_density_is_torchs_own():
    noise, kinds = tensor([[-2.0, 0], [1.5, 0.2]]), torch.distributions
    draws, log_density = sac_heading.squash(tensor([[0.3]]), tensor([[0.5]]).log(), noise)
    squashed = kinds.TransformedDistribution(kinds.Normal(0.3, 0.5), kinds.TanhTransform())
    assert_allclose(log_density, squashed.log_prob(draws).sum(1), rtol=1e-4)


def test_a_stick_leans_clockwise_from_up():
    sticks = tensor([[0.0, 0.5], [0.9, 0], [-0.3, 0.3]])
    assert_allclose(sac_heading.heading_of(sticks), [0, 0.25, -0.125])


def test_a_headings_value_lies_between_its_compass_points():
    critic, headings = torch.arange(8.0)[None], tensor([[0.25, 1 / 16, -1 / 16, 1]])
    assert sac_heading.between_points(critic, headings).tolist() == [[2, 0.5, 3.5, 0]]
