"""PPO with a memory: the actor and the critic both read a GRU's state h in place of a cell.

A rollout is cut into chunks, none of which crosses the end of an episode. Each is replayed from the
memory that the agent had at its first move, and the loss is sent back through time to that move.
"""

import copy
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from rlcore.agents.algorithm import Tables, Task
from rlcore.agents.deep.about.memory import acting_work
from rlcore.agents.deep.acting import Moves
from rlcore.agents.deep.gru import GRU
from rlcore.agents.deep.learner import Lesson
from rlcore.agents.deep.network import LEAK, Network
from rlcore.agents.deep.on_policy import Rollout, policy_tables
from rlcore.agents.deep.ppo import PPO
from rlcore.agents.deep.recurrent_acting import (
    Brain,
    Diary,
    Layers,
    RecurrentPlayer,
    play_remembering,
)
from rlcore.arrays import Ints
from rlcore.mdp.notes import CHANCES
from rlcore.mdp.senses import BEGINS


class Chunks(NamedTuple):
    """Each array has an entry for each move of a rollout."""

    number: Ints  # of its chunk
    depth: Ints  # its place in that
    length: Ints  # of that


def cut(ages: Ints, longest: int) -> Chunks:
    """A chunk begins with the rollout or an episode, or where the one before is full."""
    depth = np.minimum(ages, np.arange(len(ages))) % longest
    number = np.cumsum(depth == 0) - 1
    return Chunks(number, depth, np.bincount(number)[number])


class RecurrentPPO(PPO):
    """The `rows` of its rollouts are memories: one at each move, then one after each."""

    def __init__(self, params: Any, task: Task) -> None:
        super().__init__(params, task)
        size, moves = params.memory_size, params.rollout_steps
        self.gru = GRU(task.n_observations, task.n_actions, size, self.rng, params.value_scale)
        self.critic.loss_scale = params.value_scale
        self.memory = np.zeros(size, np.float32)
        last_actions = np.zeros(moves, np.int64), np.zeros(1, np.int64)
        self.diary = Diary(np.zeros((moves, size), np.float32), *last_actions)
        self._drives: tuple[int, Any] = -1, None

    def head(self, outputs: int, is_critic: bool) -> Network:
        return self.network(outputs, is_critic, features=self.params.memory_size)

    def brain(self) -> Brain:
        """For kernels. It shares the weights and the memory."""
        if self._drives[0] != self.updates:
            self._drives = self.updates, self.gru.drives().detach().numpy()
        networks = [Layers(*each.flat()) for each in (self.gru.gates, self.actor, self.critic)]
        scratch = np.zeros((2, max(each.widths.max() for each in networks)), np.float32)
        numbers, note = (LEAK, float(self.critic.scale)), np.zeros(CHANCES + self.task.n_actions)
        return Brain._make([self._drives[1], *networks, *numbers, self.memory, note, scratch])

    def act(self, *arguments: Any) -> int:
        assert self.task.notebook is not None
        return play_remembering(self.brain(), self.diary, self.task.notebook, *arguments)

    def rehearse(self, rows: Ints) -> None:
        """It has no table to fill."""

    def update(self) -> Lesson:
        first, lesson = self.steps - self.count, super().update()
        lesson.numbers["step"] = first + lesson.numbers["slot"]
        return lesson

    def take_rollout(self) -> Rollout:
        moves = super().take_rollout().moves
        rows = np.arange(2 * len(moves.age))
        self._chunks = cut(moves.age, self.params.chunk_steps)
        return Rollout(moves, rows, *rows.reshape(2, -1))

    def minibatches(self, count: int) -> Iterator[Ints]:
        """Whole chunks, in a new order each epoch."""
        number = self._chunks.number
        lengths = np.bincount(number)
        for _ in range(self.params.epochs):
            order, batch_of = self.rng.permutation(len(lengths)), np.empty_like(lengths)
            batch_of[order] = (lengths[order].cumsum() - 1) // self.params.batch_size
            for batch in np.unique(batch_of):
                yield np.flatnonzero(batch_of[number] == batch)

    @torch.no_grad()
    def consult(self, rollout: Rollout) -> tuple[Tensor, Tensor]:
        """What follows a move is remembered too, since a cut episode's last look has a value."""
        moves = rollout.moves
        memories, slots = self._replay(moves, rollout.here)
        here = memories[slots]
        there = self.gru.unroll(here, moves.next_state, moves.action, [len(here)])
        memories = torch.cat([here, there])
        return self.actor.apply(memories).log_softmax(1), self.critic.apply(memories)

    def track(self, moves: Moves, batch: Ints) -> tuple[Tensor, Tensor, Ints]:
        memories, slots = self._replay(moves, batch)
        return self.actor.apply(memories).log_softmax(1), self.critic.apply(memories), slots

    def descend(self, actor_loss: Tensor, critic_loss: Tensor, pace: float = 1.0) -> float:
        """The memory serves both losses, so the critic's is put in the actor's units."""
        scale = float(self.params.value_scale)
        loss = super().descend(actor_loss, critic_loss / scale, pace)
        self.gru.descend(self.rate)
        return loss * scale

    @torch.no_grad()
    def survey(self, rows: Ints, steps: int, episodes: int) -> Tables:
        """What it would make of each reading, if that came now."""
        is_under_way = bool(self.habits.book["age"][0])
        memory = torch.tensor(self.memory * is_under_way).repeat(len(rows), 1)
        last_actions = np.full_like(rows, self.diary.last_action[0] if is_under_way else BEGINS)
        memory = self.gru.unroll(memory, rows, last_actions, [len(rows)])
        player = RecurrentPlayer(copy.deepcopy(self.brain()), acting_work(self.params))
        tables = policy_tables(self.actor.apply(memory), self.critic.apply(memory))
        return replace(tables, player=player)

    def _replay(self, moves: Moves, batch: Ints) -> tuple[Tensor, Ints]:
        """The memories at the moves of some whole chunks, and each move's place among those."""
        _, depth, length = (column[batch] for column in self._chunks)
        order, sizes = np.lexsort((-length, depth)), np.bincount(depth).tolist()
        packed = batch[order]
        first = torch.tensor(self.diary.memories[packed[: sizes[0]]])
        inputs = moves.state[packed], self.diary.last_actions[packed]
        return self.gru.unroll(first, *inputs, sizes), np.argsort(order)
