"""Train Stable-Baselines3's PPO on a drawn maze, and grade it against the exact solution.

pip install stable-baselines3
python examples/stable_baselines.py [a maze file or a preset]
"""

import sys

import gymnasium
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import rlcore

MAZE = [
    "S..#...",
    ".#.#.#.",
    ".#...#.",
    ".##H##.",
    ".....#G",
]
world = rlcore.load(sys.argv[1] if len(sys.argv) > 1 else {"grid": MAZE, "step_reward": -0.1})

envs = make_vec_env(lambda: gymnasium.make("rlcore/Grid-v0", world=world), n_envs=8, seed=0)
model = PPO("MlpPolicy", envs, gamma=world.gamma, n_steps=128, batch_size=256, seed=0)
model.learn(60_000)

# A policy may be any function from an observation to an action.
grade = rlcore.grade(world, policy=lambda seen: model.predict(seen, deterministic=True)[0])
print(f"Its policy is worth {grade.policy_value:.3f}; the best, {grade.optimal_value:.3f}.")
print(f"{grade.wrong_arrows} of {grade.arrows} arrows are wrong: {grade.wrong_cells}")
rlcore.picture(grade).savefig("grade.png")
print("The board is in grade.png.")
