"""Acting with a GRU in compiled code, from the weights that torch trains. It needs no torch.

What the network would do depends on the whole episode so far, so no table can stand in for it. It
is run before each step, and the usual loop then makes that one step.
"""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from rlcore.agents.deep.acting import PAUSED, Habits, Moves, play
from rlcore.agents.deep.forward import run_layers
from rlcore.agents.schedules import Curve
from rlcore.arrays import Floats, Ints, Singles
from rlcore.chance import Stream, pick
from rlcore.kernels import inline, kernel, subroutine
from rlcore.mdp.notes import CHANCES, ENTROPY, VALUE, Notebook, jot, jot_arrival
from rlcore.mdp.players import Loop, Player, compile_player
from rlcore.mdp.sampling import Environment, elapsed, observe
from rlcore.mdp.senses import BEGINS


class Layers(NamedTuple):
    """As `Network.flat` gives them."""

    weights: Singles
    widths: Ints


class Brain(NamedTuple):
    drives: Singles  # [readings, 1 + A, 3 H] what a reading and a last action add to each gate
    gates: Layers
    actor: Layers
    critic: Layers
    leak: float
    value_scale: float
    memory: Singles  # [H]
    note: Floats  # its latest thought, as the notebook takes it
    scratch: Singles  # [2, the widest layer]


class Diary(NamedTuple):
    """What the network was given before each move of the ring, besides the reading."""

    memories: Singles  # [moves, H]
    last_actions: Ints  # [moves]
    last_action: Ints  # [1] before the next


@subroutine
def think(brain: Brain, reading: int, last_action: int) -> None:
    """Take in a reading, as `gru.remember` does, and work out each action's chance."""
    memory, drive, said = (
        brain.memory,
        brain.drives[reading, last_action - BEGINS],
        brain.scratch[0],
    )
    size, chances = len(memory), brain.note[CHANCES:]
    if last_action == BEGINS:
        for unit in range(size):
            memory[unit] = 0
    _run(brain, brain.gates)
    for unit in range(size):
        reset = _sigmoid(drive[unit] + said[unit])
        keep = _sigmoid(drive[size + unit] + said[size + unit])
        fresh = drive[2 * size + unit] + reset * said[2 * size + unit]
        fresh = np.float32(2) * _sigmoid(fresh + fresh) - np.float32(1)  # tanh, but quicker
        memory[unit] = fresh + keep * (memory[unit] - fresh)

    _run(brain, brain.actor)
    highest, total = -np.inf, 0.0
    for action in range(len(chances)):
        highest = max(highest, said[action])
    for action in range(len(chances)):
        chances[action] = math.exp(said[action] - highest)
        total += chances[action]
    for action in range(len(chances)):
        chances[action] /= total


@kernel
def play_remembering(
    brain: Brain,
    diary: Diary,
    notebook: Notebook,
    env: Environment,
    habits: Habits,
    ring: Moves,
    epsilon: Curve,
    starts_anywhere: bool,
    patience: int,
    until: tuple[int, int],
    due: tuple[int, int],
) -> int:
    """As `play`. It thinks only when about to move, so a pause leaves no thought half had."""
    book, stop = habits.book[0], PAUSED
    steps, episodes = elapsed(env)
    while stop == PAUSED and steps < until[0] and episodes < until[1]:
        reading, slot = observe(env), book["count"]
        diary.last_actions[slot] = diary.last_action[0] if book["age"] else BEGINS
        for unit, held in enumerate(brain.memory):
            diary.memories[slot, unit] = held if book["age"] else 0
        think(brain, reading, diary.last_actions[slot])
        _appraise(brain)
        jot(env, notebook, brain.note)
        for action, chance in enumerate(brain.note[CHANCES:]):
            habits.chances[reading, action] = chance
        habits.editions[reading] = book["edition"]
        stop = play(
            env, habits, ring, epsilon, starts_anywhere, patience, (steps + 1, until[1]), due
        )
        jot_arrival(env, notebook)
        diary.last_action[0] = ring.action[slot]
        steps, episodes = elapsed(env)
    return stop


@inline
def _appraise(brain: Brain) -> None:
    """Complete the note of a thought."""
    note = brain.note
    _run(brain, brain.critic)
    note[VALUE], note[ENTROPY] = brain.value_scale * brain.scratch[0, 0], 0.0
    for chance in note[CHANCES:]:
        note[ENTROPY] -= chance * math.log(chance) if chance else 0.0


@inline
def _run(brain: Brain, layers: Layers) -> None:
    """On the memory, into `scratch[0]`."""
    weights, widths = layers
    run_layers(weights, widths, brain.leak, brain.memory, brain.scratch, np.int64(0), widths[-1])  # type: ignore[arg-type]


@inline
def _sigmoid(x: np.float32) -> np.float32:
    return np.float32(1) / (np.float32(1) + np.exp(-x))  # type: ignore[no-any-return]


@inline
def _act(brain: Brain, reading: int, last_action: int, stream: Stream) -> int:
    think(brain, reading, last_action)
    return pick(stream, brain.note, CHANCES, len(brain.note)) - CHANCES


@dataclass(frozen=True, eq=False)
class RecurrentPlayer(Player):
    """Its `mind` is a Brain."""

    loop: ClassVar[Loop] = compile_player("recurrent_player", _act)
