"""A notebook that a learner writes in and never reads: its pages are filed by the true state.

What an agent with a recurrent memory would do in a cell depends on how it got there, so it has no
table to show. Instead it jots down what it thinks at each step, and users see that by cell.
"""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.kernels import inline
from rlcore.mdp.sampling import Environment, elapsed, whereabouts
from rlcore.mdp.senses import KEPT_VISITS

VALUE, ENTROPY, CHANCES = range(3)  # the columns of a note; each action has a chance


class Notebook(NamedTuple):
    """Learners pass this to the functions below and never look inside."""

    means: Floats  # [S, CHANCES + A] of the notes made in each state, the latest counting most
    counts: Ints  # [S]
    path: Ints  # [moves, 2] a ring, by step, of the states before and after the latest moves


def new_notebook(n_states: int, n_actions: int, moves: int) -> Notebook:
    means = np.tile([0, np.log(n_actions), *[1 / n_actions] * n_actions], (n_states, 1))
    return Notebook(means, np.zeros(n_states, np.int64), np.zeros((moves, 2), np.int32))


@inline
def jot(env: Environment, notebook: Notebook, note: Floats) -> None:
    """Before a move."""
    state = whereabouts(env)
    notebook.path[elapsed(env)[0] % len(notebook.path), 0] = state
    notebook.counts[state] += 1
    means, share = notebook.means[state], 1 / min(notebook.counts[state], KEPT_VISITS)
    for column in range(len(note)):
        means[column] += share * (note[column] - means[column])


@inline
def jot_arrival(env: Environment, notebook: Notebook) -> None:
    """After it, even if a new episode has begun since."""
    step = elapsed(env)[0] - 1
    outcome = env.trail[step % len(env.trail)]["outcome"]
    notebook.path[step % len(notebook.path), 1] = env.outcomes.next_state[outcome]
