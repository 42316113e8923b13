"""PPO with a recurrent memory."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_equal

import rlcore
from rlcore.agents.deep.gru import GRU, remember
from rlcore.agents.deep.recurrent_ppo import cut
from rlcore.runs.kinds import start_run
from rlcore.runs.spec import Wish, resolve
from tests.running import begin, small, snapshot

SMALL = small("ppo") | {"memory": "gru", "memory_size": 6, "chunk_steps": 5, "learning_rate": 0.03}
FOGGY = {"preset": "t_maze", "sensor_noise": 0.1, "slip": 0.1, "max_steps": 12}
WALLED_IN = FOGGY | {"grid": ["###G", "##S.", "###H", "####", "###H", "##S.", "###G"]}
EVENTS = [
    *({"type": "action", "step": step, "action": "left"} for step in (3, 70, 90)),
    {"type": "set_world", "step": 100, "world": WALLED_IN},
    {"type": "set_world", "step": 101, "world": FOGGY},
    {"type": "set_params", "step": 150, "params": {"chunk_steps": 3}},
]


def eventful(**params):
    solution = rlcore.solve(FOGGY)
    wish = Wish(algorithm="ppo", params=SMALL | params, seed=0, steps=300, events=EVENTS)
    return start_run(solution, resolve(solution.mdp, wish))


def test_the_cell_is_torchs():
    cell, x, h = torch.nn.GRUCell(3, 5), torch.linspace(-2, 2, 6), torch.linspace(-1, 1, 10)
    x, h = x.view(2, 3), h.view(2, 5)
    ours = remember(x @ cell.weight_ih.T + cell.bias_ih, h @ cell.weight_hh.T + cell.bias_hh, h)
    assert torch.allclose(ours, cell(x, h), atol=1e-6)


def test_chunks_begin_with_the_rollout_an_episode_or_when_full():
    chunks = cut(np.array([7, 8, 0, 1, 2, 3, 0, 0]), longest=3)
    assert chunks.number.tolist() == [0, 0, 1, 1, 1, 2, 3, 4]
    assert chunks.depth.tolist() == [0, 1, 0, 1, 2, 0, 0, 0]


def test_an_error_goes_back_to_the_start_of_its_own_sequence():
    gru, first = GRU(2, 2, 4, np.random.default_rng(0), 1.0), torch.zeros(2, 4, requires_grad=True)
    gru.unroll(first, np.zeros(5, int), np.zeros(5, int), [2, 2, 1])[-1].sum().backward()
    assert first.grad[0].all()
    assert not first.grad[1].any()


def test_it_trains_on_what_the_compiled_cell_thought():
    """Through ends, cuts, steering, an interruption, and the borders of chunks and rollouts."""
    run = eventful()
    learner, chances, replayed, values = run._learner, [], [], []
    appraise = learner.appraise

    def spy(rollout, critic, lam):
        moves, seen = rollout.moves, appraise(rollout, critic, lam)
        replayed.extend(learner.consult(rollout)[0].exp().numpy()[rollout.here, moves.action])
        goes_on = ~(moves.terminated | moves.truncated)[:-1]
        assert_allclose(seen.next_value[:-1][goes_on], seen.value[1:][goes_on], atol=1e-4)
        assert not learner.diary.memories[moves.age == 0].any()
        values.extend(seen.value)
        return seen

    learner.appraise, shown = spy, []
    for _ in range(280):
        shown.append(run.tables().values[run.capture().state])
        run.advance(1)
        chances.append(learner.habits.book["own_chance"][0])
        if run.steps == 100:
            assert learner.ring.truncated[29]
            assert learner.ring.age[29] < 11
    assert np.ptp(chances) > 0.2
    assert_allclose(replayed, chances, atol=1e-5)
    assert_allclose(shown, values, atol=1e-4)


@pytest.mark.parametrize("curiosity", ["none", "icm"])
def test_slicing_cloning_and_grading_change_nothing(curiosity):
    whole, sliced = eventful(curiosity=curiosity), eventful(curiosity=curiosity)
    whole.advance()
    for steps in (1, 2, 66, 1, 1, 29, 1, 64, 135):
        sliced, _ = sliced.clone()
        sliced.remember_episodes(None)
        sliced.advance(steps)
        shown = snapshot(sliced)
        assert shown.grade.estimated
    expected = snapshot(whole)
    assert_equal(shown.tables(), expected.tables())
    assert_equal(vars(shown.grade), vars(expected.grade))
    assert shown.explanation == expected.explanation
    assert ("novelty" in shown.layers) == (curiosity != "none")


def test_a_sample_points_at_the_cells_of_its_move():
    run, moves = begin(FOGGY, "ppo", **SMALL | {"rollout_steps": 10}), {}
    run.advance(9)
    for _ in range(20):
        run.advance(10)  # so the ring is nearly full of later moves
        shot = snapshot(run)
        moves |= {move.step: move for move in shot.moves}
        sample, move = shot.explanation.sample, moves[shot.capture.page.drawn.numbers["step"] + 1]
        assert sample.step - 10 < move.step <= sample.step
        assert (sample.entry.cell, sample.entry.action) == (move.cell, move.action)
        assert (sample.next and sample.next.cell) == (None if move.terminated else move.to)


def test_a_time_limit_is_not_an_end():
    world = {"grid": ["S"], "step_reward": 1, "gamma": 0.9, "max_steps": 1, "observation": "none"}
    brief = {"rollout_steps": 8, "epochs": 1, "fade_steps": 1600, "learning_rate": 0.01}
    result = rlcore.train(world, "ppo", seed=0, steps=1600, **SMALL | brief)
    assert result.values[0, 0] == pytest.approx(10, abs=1)


def test_it_learns_the_t_maze_and_the_board_shows_both_turns():
    brief = {"rollout_steps": 512, "batch_size": 256, "fade_steps": 25_000, "chunk_steps": 8}
    result = rlcore.train("t_maze", "ppo", seed=0, steps=25_000, memory="gru", **brief)
    assert result.grade.estimated
    assert result.grade.success_low > 0.9
    assert rlcore.rollout("t_maze", result, 100, seed=0).success_rate > 0.9
    up, down = (result.spec.world.moves.index(move) for move in ("up", "down"))
    assert min(result.policy[1, 3, up], result.policy[5, 3, down]) > 0.8  # which look alike
    assert result.values[1, 3] == pytest.approx(rlcore.solve("t_maze").values[1, 3], abs=0.5)


def test_its_player_needs_no_torch_and_is_a_copy():
    run = begin(FOGGY, "ppo", **SMALL)
    run.advance(100)
    player = run.player()
    run.advance(100)
    script = f"""
import pickle, sys, rlcore
plays, _ = pickle.load(sys.stdin.buffer).play(rlcore.solve({FOGGY}).mdp, 5, 100)
print("torch" in sys.modules, plays.actions[: plays.lengths[0]].tolist(), plays.returns.tolist())
"""
    printed = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(player))
    earlier = begin(FOGGY, "ppo", **SMALL)
    earlier.advance(100)
    plays, _ = earlier.player().play(run.mdp, 5, 100)
    first = plays.actions[: plays.lengths[0]].tolist()
    assert printed.decode().strip() == f"False {first} {plays.returns.tolist()}"


@pytest.mark.parametrize(
    ("world", "params", "reason"),
    [
        ("maze", {}, "nothing to remember"),
        ("t_maze", {"history": 2}, "remembers for itself"),
        (FOGGY, {"history": 9}, "remembers for itself"),
        ("t_maze", {"input": "coordinates"}, "no row or column"),
        ("t_maze", {"rollout_steps": 65_536}, "steps per update"),
        ("t_maze", {"hidden": [512] * 4, "epochs": 100}, "too long"),
    ],
)
def test_what_makes_no_sense_is_refused(world, params, reason):
    with pytest.raises(rlcore.InputError, match=reason):
        rlcore.train(world, "ppo", steps=1, memory="gru", **params)
