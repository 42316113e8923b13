"""Q-learning on Gymnasium's own transition tables. Each function returns steps a second."""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from benchmarks.timing import seconds

ALPHA, GAMMA, EPSILON, MAX_STEPS = 0.1, 0.99, 0.1, 200


def with_gymnasium(name: str, steps: int = 30_000) -> float:
    """The loop that tutorials teach."""
    env: Any = gymnasium.make(name, max_episode_steps=MAX_STEPS)

    def train(seed: int) -> None:
        rng, q = np.random.default_rng(seed), np.zeros((env.observation_space.n, 4))
        state, _ = env.reset(seed=seed)
        for _ in range(steps):
            best = np.flatnonzero((q[state] == q[state].max()) | (rng.random() < EPSILON))
            action = int(best[int(rng.random() * len(best))])
            following, reward, terminated, truncated, _ = env.step(action)
            target = reward + (0 if terminated else GAMMA * q[following].max())
            q[state, action] += ALPHA * (target - q[state, action])
            state = env.reset()[0] if terminated or truncated else following

    return steps / seconds(train, repeats=3)


def with_jax(name: str, steps: int = 5_000_000) -> float:
    return steps / seconds(jax_training(name, seeds=1, steps=steps, chunk=1000))


def jax_training(name: str, seeds: int, steps: int, chunk: int) -> Callable[[int], object]:
    """One jitted scan over all seeds, with random numbers drawn a chunk at a time."""
    import jax
    import jax.numpy as jnp

    table, start = equal_outcomes(name)
    next_state, reward, ends = (
        jnp.asarray(table[..., column], kind) for column, kind in ((1, "i4"), (2, "f4"), (3, bool))
    )

    def step(carry: Any, draws: Any) -> tuple[Any, None]:
        q, row, state, age = carry  # carrying q[state] lets XLA update q in place
        best = (row == row.max()) | (draws[0] < EPSILON)
        action = jnp.argmax(jnp.cumsum(best) > draws[1] * best.sum())
        outcome = state, action, (draws[2] * table.shape[2]).astype(int)
        following, terminated = next_state[outcome], ends[outcome]
        target = reward[outcome] + GAMMA * q[following].max() * ~terminated
        q = q.at[state, action].add(ALPHA * (target - row[action]))
        over = terminated | (age + 1 == MAX_STEPS)
        state = jnp.where(over, start, following)
        return (q, q[state], state, jnp.where(over, 0, age + 1)), None

    def block(carry: Any, key: Any) -> Any:
        return jax.lax.scan(step, carry, jax.random.uniform(key, (chunk, 3)))

    def train(key: Any) -> Any:
        first = jnp.zeros(table.shape[:2]), jnp.zeros(4), jnp.int32(start), jnp.int32(0)
        return jax.lax.scan(block, first, jax.random.split(key, steps // chunk))[0][0]

    def train_many(key: Any) -> Any:
        return jax.vmap(train)(jax.random.split(key, seeds))

    compiled = jax.jit(train if seeds == 1 else train_many)
    return lambda seed: compiled(jax.random.key(seed)).block_until_ready()


def equal_outcomes(name: str) -> tuple[np.ndarray, int]:
    """[S, A, K, 4] K equally likely outcomes of each action; and the start."""
    env: Any = gymnasium.make(name)
    rows = [list(row.values()) for row in env.unwrapped.P.values()]
    most = max(len(outcomes) for row in rows for outcomes in row)
    table = [[outcomes * (most // len(outcomes)) for outcomes in row] for row in rows]
    return np.array(table, float), int(env.reset(seed=0)[0])
