"""A fixed set of transitions, for learning offline."""

import numpy as np

from rlcore.arrays import Floats, Records
from rlcore.chance import Stream, pick
from rlcore.kernels import kernel
from rlcore.mdp.model import MDP
from rlcore.mdp.sampling import Environment, make_environment, observe, reset, reset_anywhere, step

WALK = 10  # moves from each random cell

TRANSITION = np.dtype(
    [
        ("reward", "f8"),
        ("state", "u4"),
        ("next_state", "u4"),
        ("action", "u1"),
        ("terminated", "?"),
    ],
    align=True,
)


def gather(mdp: MDP, policy: Floats, count: int, anywhere: bool, stream: Stream) -> Records:
    """Act by a policy: in short walks from random cells, or in episodes from the start."""
    env, data = make_environment(mdp, stream), np.zeros(count, TRANSITION)
    _gather(env._replace(max_steps=WALK) if anywhere else env, policy, anywhere, data)
    return data


@kernel
def _gather(env: Environment, policy: Floats, anywhere: bool, data: Records) -> None:
    is_over = True
    for index in range(len(data)):
        if is_over:
            _ = reset_anywhere(env) if anywhere else reset(env)
        move, state = data[index], observe(env)
        action = pick(env.stream, policy[state], 0, policy.shape[1])
        move["next_state"], move["reward"], terminated, truncated = step(env, action)
        move["state"], move["action"], move["terminated"] = state, action, terminated
        is_over = terminated or truncated
