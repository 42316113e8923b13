"""PPO as one jitted JAX program, environment included, with the settings of `sb3`."""

from typing import Any

import jax
import jax.numpy as jnp
import optax

from benchmarks.peers.q_learning import GAMMA, MAX_STEPS, equal_outcomes
from benchmarks.timing import seconds

COPIES, LENGTH, EPOCHS, BATCH, UPDATES, LAM, CLIP = 8, 128, 4, 256, 200, 0.95, 0.2
OPTIMISER = optax.chain(optax.clip_by_global_norm(0.5), optax.adam(3e-4, eps=1e-5))


def _network(key: Any, *widths: int) -> list[tuple[Any, Any]]:
    keys, draw = jax.random.split(key, 3), jax.nn.initializers.orthogonal()
    return [(draw(keys[i], widths[i : i + 2]), jnp.zeros(widths[i + 1])) for i in range(3)]


def _run(layers: Any, states: Any) -> Any:
    x = jax.nn.one_hot(states, len(layers[0][0]))
    for matrix, bias in layers[:2]:
        x = jnp.tanh(x @ matrix + bias)
    return x @ layers[2][0] + layers[2][1]


def _log_chance(logits: Any, actions: Any) -> Any:
    return jnp.sum(jax.nn.log_softmax(logits) * jax.nn.one_hot(actions, 4), axis=-1)


def _loss(networks: Any, state: Any, action: Any, old: Any, advantage: Any, target: Any) -> Any:
    ratio = jnp.exp(_log_chance(_run(networks[0], state), action) - old)
    advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
    gain = jnp.minimum(ratio * advantage, jnp.clip(ratio, 1 - CLIP, 1 + CLIP) * advantage)
    return jnp.mean((_run(networks[1], state)[:, 0] - target) ** 2) / 2 - gain.mean()


def _descend(carry: Any, batch: Any) -> tuple[Any, None]:
    networks, moments = carry
    change, moments = OPTIMISER.update(jax.grad(_loss)(networks, *batch), moments)
    return (optax.apply_updates(networks, change), moments), None


def _advantages(deltas: Any, ends: Any) -> Any:
    def back(later: Any, now: Any) -> tuple[Any, Any]:
        total = now[0] + GAMMA * LAM * ~now[1] * later
        return total, total

    return jax.lax.scan(back, jnp.zeros(COPIES), (deltas, ends), reverse=True)[1]


def speed(name: str) -> float:
    """Steps a second. Compiling is not timed."""
    table, start = equal_outcomes(name)
    next_states, rewards, endings = (
        jnp.asarray(table[..., column], kind) for column, kind in ((1, "i4"), (2, "f4"), (3, bool))
    )

    def update(carry: Any, key: Any) -> tuple[Any, None]:
        (networks, moments), places = carry

        def act(places: Any, luck: Any) -> tuple[Any, Any]:
            (state, age), logits = places, _run(networks[0], places[0])
            action = jnp.argmax(logits + luck[0], axis=-1)
            after, reward, terminated = (
                each[state, action, luck[1]] for each in (next_states, rewards, endings)
            )
            over = terminated | (age + 1 == MAX_STEPS)
            move = state, action, _log_chance(logits, action), reward, after, terminated, over
            return (jnp.where(over, start, after), jnp.where(over, 0, age + 1)), move

        keys, shape = jax.random.split(key, 2 + EPOCHS), (LENGTH, COPIES)
        outcomes = jax.random.randint(keys[0], shape, 0, table.shape[2])
        places, moves = jax.lax.scan(
            act, places, (jax.random.gumbel(keys[1], (*shape, 4)), outcomes)
        )
        state, action, old, reward, after, terminated, over = moves
        value, next_value = (_run(networks[1], each)[..., 0] for each in (state, after))
        advantage = _advantages(reward + GAMMA * next_value * ~terminated - value, over)
        order = jax.vmap(lambda key: jax.random.permutation(key, LENGTH * COPIES))(keys[2:])
        columns = state, action, old, advantage, advantage + value
        batches = [column.ravel()[order.reshape(-1, BATCH)] for column in columns]
        return (jax.lax.scan(_descend, (networks, moments), batches)[0], places), None

    def train(key: Any) -> Any:
        keys = jax.random.split(key, 2 + UPDATES)
        networks = (
            _network(keys[0], len(table), 64, 64, 4),
            _network(keys[1], len(table), 64, 64, 1),
        )
        places = jnp.full(COPIES, start, "i4"), jnp.zeros(COPIES, "i4")
        return jax.lax.scan(update, ((networks, OPTIMISER.init(networks)), places), keys[2:])[0]

    compiled = jax.jit(train)
    taken = seconds(lambda seed: jax.block_until_ready(compiled(jax.random.key(seed))), repeats=2)
    return UPDATES * LENGTH * COPIES / taken
