"""What an agent with partial sight is shown."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given, settings
from hypothesis import strategies as st

import rlcore
import rlcore.gym.env
from rlcore.chance import streams
from rlcore.mdp import sampling
from rlcore.mdp.build import build_mdp
from rlcore.mdp.senses import count_observations, make_senses, reading_chances, signs_of
from tests.strategies import worlds

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8


def mdp_of(world, **changes):
    return build_mdp(rlcore.load(world, **{"observation": "walls"} | changes))


def test_walls_edges_and_fences_all_read_as_blocked():
    signs = signs_of(mdp_of({"grid": ["S.#", "C.G"], "fences": [[0, 1, "down"]]})).reshape(2, 3)
    assert signs[0, :2].tolist() == [UP | LEFT, UP | RIGHT | DOWN]
    assert signs[1, 1] == UP | DOWN  # a cliff and a goal look like floor


def test_a_door_reads_as_a_wall_until_its_key_is_held():
    legend = {"k": {"kind": "key", "color": "red"}, "D": {"kind": "door", "color": "red"}}
    signs = signs_of(mdp_of({"grid": ["kSDG"], "legend": legend})).reshape(2, 4)
    assert (signs[:, 1] & RIGHT).tolist() == [RIGHT, 0]


def test_each_bit_flips_by_itself_at_every_step():
    env = gymnasium.make(
        "rlcore/Grid-v0", world={"grid": ["S."]}, observation="walls", sensor_noise=0.2
    )
    env.reset(seed=0)
    seen = np.bincount([env.step(0)[0] for _ in range(20_000)], minlength=16) / 20_000
    expected = reading_chances(env.unwrapped.world)[UP | DOWN | LEFT]
    assert expected[UP | DOWN | LEFT] == pytest.approx(0.8**4)
    assert seen == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(("preset", "size"), [("t_maze", 16), ("short_corridor", 1)])
def test_gymnasium_shows_the_reading_alone_and_in_vectors(preset, size):
    world = {"preset": preset, "sensor_noise": 0.3}
    check_env(rlcore.gym.env.GridEnv(world), skip_render_check=True)
    own, plain = (
        gymnasium.make_vec("rlcore/Grid-v0", 3, vectorization_mode=mode, world=world)
        for mode in ("vector_entry_point", "sync")
    )
    assert own.single_observation_space.n == size
    assert own.reset(seed=1)[0].tolist() == plain.reset(seed=1)[0].tolist()
    for actions in np.random.default_rng(0).integers(2, size=(60, 3)):
        assert own.step(actions)[0].tolist() == plain.step(actions)[0].tolist()


@settings(max_examples=25)
@given(worlds(with_start=True), st.integers(1, 3), st.sampled_from([0, 0.3]), st.booleans())
def test_observations_and_windows_match_one_to_one(world, history, noise, is_blind):
    mdp = mdp_of(
        world, sensor_noise=noise, observation="none" if is_blind else "walls", max_steps=9
    )
    env = sampling.make_environment(mdp, streams(0, 1)[0], senses=make_senses(mdp, history))
    past, pairs = [int(env.clock["reading"][0])], set()
    with np.errstate(over="ignore"):
        for action in np.random.default_rng(0).integers(mdp.n_actions, size=200).tolist():
            seen, _, terminated, truncated = sampling.step(env, action)
            past += [action, int(env.clock["reading"][0])]
            if not terminated:
                pairs.add((tuple(past[1 - 2 * history :]), seen))
            if terminated or truncated:
                seen, past = sampling.reset(env), [int(env.clock["reading"][0])]
                pairs.add((tuple(past), seen))
    windows, numbers = zip(*pairs, strict=True)
    assert len(set(windows)) == len(set(numbers)) == len(pairs)
    assert max(numbers) < count_observations(mdp, history)


def test_noise_without_walls_gets_a_diagnostic():
    codes = [each.code for each in rlcore.solve({"grid": ["SG"], "sensor_noise": 0.1}).diagnostics]
    assert codes == ["idle_sensor_noise"]
