"""Our worlds through Gymnasium, held against Gymnasium's own environments and checkers."""

import copy
import pickle
import subprocess
import sys
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import rlcore

ID = "rlcore/Grid-v0"
UP, RIGHT, DOWN, LEFT = range(4)
LAKE_ORDER = ["left", "down", "right", "up"]
EVERYTHING = {
    "grid": ["S.K~.", "S#D.P", "CH.xG"],
    "legend": {
        "K": {"kind": "key"},
        "D": {"kind": "door"},
        "P": {"kind": "portal", "to": "x"},
        "x": {"reward_std": 2},
        "~": {"wind": ["down", [0.5, 0.5]]},
    },
    "slip": 0.2,
    "max_steps": 12,
    "changes": [
        {"at_step": 40, "grid": ["#SK~.", "##D.P", "CH.xG"]},
        {"at_step": 90, "grid": ["S#K~.", "..D.P", "CH.xG"]},
    ],
}

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("imports", ["gymnasium, rlcore", "rlcore, gymnasium"])
def test_either_order_of_imports_registers_it(imports):
    code = f"import {imports}; gymnasium.spec({ID!r})"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_importing_rlcore_does_not_import_gymnasium():
    code = "import rlcore, sys; assert not {'gymnasium', 'matplotlib'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    "world", [*rlcore.PRESETS, EVERYTHING, {"grid": ["SG"]}], ids=lambda world: str(world)[:20]
)
def test_every_world_passes_the_checker(world):
    check_env(gymnasium.make(ID, world=world), skip_render_check=world != EVERYTHING)


def merged(transitions):
    chances = Counter()
    for chance, *outcome in transitions:
        chances[tuple(outcome)] += chance
    return pytest.approx(dict(chances))


@pytest.mark.parametrize(
    ("theirs", "options", "ours"),
    [
        ("FrozenLake-v1", {}, {"world": "frozen_lake", "moves": LAKE_ORDER}),
        ("FrozenLake8x8-v1", {}, {"world": "frozen_lake_8x8", "moves": LAKE_ORDER}),
        (
            "FrozenLake-v1",
            {"is_slippery": False},
            {"world": "frozen_lake", "moves": LAKE_ORDER, "slip": 0},
        ),
        ("CliffWalking-v1", {}, {"world": "cliff"}),
        ("CliffWalking-v1", {"is_slippery": True}, {"world": "cliff", "slip": 2 / 3}),
    ],
)
def test_transitions_equal_gymnasiums(theirs, options, ours):
    original, env = gymnasium.make(theirs, **options).unwrapped, gymnasium.make(ID, **ours)
    assert (env.observation_space, env.action_space) == (
        original.observation_space,
        original.action_space,
    )
    assert env.initial_state_distrib == pytest.approx(original.initial_state_distrib)
    # CliffWalking has moves from its cliff and its goal too, where no agent ever acts.
    for state, action in np.ndindex(37 if "Cliff" in theirs else len(original.P), 4):
        assert merged(env.P[state][action]).expected == merged(original.P[state][action])


@pytest.mark.parametrize(
    "world", ["vault", "jumps", "book_grid", "windy", EVERYTHING], ids=lambda world: str(world)[:20]
)
def test_value_iteration_on_p_finds_the_solution(world):
    table, solution = gymnasium.make(ID, world=world).P, rlcore.solve(rlcore.load(world, gamma=0.8))
    rows = [(s * 4 + a, *each) for s in table for a in range(4) for each in table[s][a]]
    pair, chance, following, reward, ends = map(np.array, zip(*rows, strict=True))
    assert np.bincount(pair, chance) == pytest.approx(np.ones(solution.mdp.n_states * 4))
    values = np.zeros(len(table))
    for _ in range(100):
        q = np.bincount(pair, chance * (reward + 0.8 * values[following] * ~ends))
        values = q.reshape(-1, 4).max(axis=1)
    acts = solution.mdp.acts
    assert values[acts] == pytest.approx(solution.state_values[: len(acts)][acts], abs=1e-6)


def test_a_large_worlds_p_is_made_on_demand():
    table = gymnasium.make(ID, world={"grid": ["S" + "." * 299] * 300}).P
    assert not isinstance(table, dict)
    assert (len(table), table[np.int64(1)][DOWN]) == (90_000, [(1.0, 301, -1.0, False)])
    assert 90_000 not in table


def test_steps_follow_p():
    env = gymnasium.make(ID, world="frozen_lake")
    env.reset(seed=0)
    seen = Counter()
    for _ in range(6000):
        env.s = 14
        seen[env.step(RIGHT)[:3]] += 1 / 6000
    assert seen == pytest.approx(merged(env.P[14][RIGHT]).expected, abs=0.02)


def test_observations_count_along_rows():
    env = gymnasium.make(ID, world={"grid": ["S#.", "..G"]})
    env.reset()
    assert (env.step(DOWN), env.observation_space.n) == ((3, -1, False, False, {}), 6)


def test_a_cut_is_no_end_and_a_goal_on_the_last_step_is_no_cut():
    env = gymnasium.make(ID, world={"grid": ["S.G"]}, max_steps=2)
    for last, flags in ((LEFT, (False, True)), (RIGHT, (True, False))):
        env.reset()
        env.step(RIGHT)
        assert env.step(last)[2:4] == flags
    assert env.step(LEFT) == (2, 0, True, False, {})


def test_changes_come_across_episodes_and_a_seed_starts_them_again():
    world = {"grid": ["S.G"], "changes": [{"at_step": 3, "grid": ["S#G"]}]}
    env = gymnasium.make(ID, world=world, render_mode="ansi")
    env.reset(seed=0)
    assert [env.step(RIGHT)[0] for _ in range(2)] == [1, 2]
    assert env.P[0][RIGHT] == [(1, 1, -1, False)]
    env.reset()
    assert env.step(RIGHT) == (1, -1, False, True, {})  # the wall is built on the agent
    env.reset()
    assert (env.step(RIGHT)[0], env.P[0][RIGHT][0][1], env.render()) == (0, 0, "@#G\n")
    env.reset(seed=0)
    assert env.step(RIGHT)[0] == 1


def test_mistakes_are_named():
    env, envs = (
        gymnasium.make(ID),
        gymnasium.make_vec(ID, 2, autoreset_mode="Disabled", max_steps=1),
    )
    for each, action in ((env, 0), (envs, [0, 0])):
        with pytest.raises(ResetNeeded):
            each.step(action)
        each.reset()
    for action in (4, -1, 1.5, "up", None):
        with pytest.raises(rlcore.InputError, match="0 up, 1 right"):
            env.step(action)
        with pytest.raises(rlcore.InputError, match="actions: must be"):
            envs.step([0, action])
    envs.step([0, 0])
    with pytest.raises(ResetNeeded, match="reset_mask"):
        envs.step([0, 0])
    with pytest.raises(rlcore.InputError, match="no start"):
        gymnasium.make(ID, world={"grid": [".G"]})


def test_a_copy_goes_on_alike_and_apart():
    env = gymnasium.make(ID, world="frozen_lake_8x8")
    env.reset(seed=1)
    envs = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    first, *others = ([each.step(UP) for _ in range(30)] for each in envs)
    assert others == [first, first]


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("world", ["frozen_lake", EVERYTHING], ids=["lake", "everything"])
def test_the_vector_environment_equals_gymnasiums(world, mode):
    shared = {"world": world, "render_mode": "ansi"}
    ours = gymnasium.make_vec(ID, 5, autoreset_mode=mode, **shared)
    theirs = gymnasium.make_vec(ID, 5, "sync", {"autoreset_mode": mode}, **shared)
    assert type(ours).__name__ == "GridVectorEnv"
    for seed in (3, [7, None, 1, None, 2]):
        assert data_equivalence(ours.reset(seed=seed), theirs.reset(seed=seed))
        for actions in np.random.default_rng(0).integers(4, size=(150, 5)):
            result = ours.step(actions)
            assert data_equivalence(result, theirs.step(actions), exact=True)
            if mode == AutoresetMode.DISABLED and (ended := result[2] | result[3]).any():
                again = (each.reset(options={"reset_mask": ended}) for each in (ours, theirs))
                assert data_equivalence(*again)
        assert ours.render() == theirs.render()


def test_text_shows_fences_and_keys():
    world = {"grid": ["SK", ".G"], "legend": {"K": {"kind": "key"}}, "fences": [[1, 0, "right"]]}
    env = gymnasium.make(ID, world=world, render_mode="ansi")
    env.reset()
    assert env.render() == "@ K\n   \n.|G\n"
    assert [env.step(move)[0] for move in (RIGHT, LEFT)] == [5, 4]
    assert env.render() == "@ .\n   \n.|G\nHolding gold\n"


def test_a_frame_shows_the_agent_in_its_cell():
    env = gymnasium.make(ID, world={"grid": ["S#.", "..G"]}, render_mode="rgb_array")
    env.reset()
    env.step(DOWN)
    frame = env.render()
    assert frame.shape == (128, 192, 3)
    assert np.argwhere((frame[32::64, 32::64] == (255, 201, 51)).all(-1)).tolist() == [[1, 0]]


@pytest.mark.parametrize(("limit", "length"), [(None, 3), (2, 2), (7, 7), (-1, None)])
def test_gymnasiums_time_limit_replaces_the_worlds(limit, length):
    options = {"world": {"grid": ["S.G"], "max_steps": 3}, "max_episode_steps": limit}
    env, envs = gymnasium.make(ID, **options), gymnasium.make_vec(ID, **options)
    again = [] if limit == -1 else [(gymnasium.make(env.spec), 0)]  # a spec leaves -1 out
    for each, up in [(env, 0), (envs, [0]), *again]:
        each.reset(seed=0)
        assert next((step for step in range(1, 300) if each.step(up)[3]), None) == length
