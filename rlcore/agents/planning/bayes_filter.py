"""A Bayes filter: the chance of being in each state, given an episode's actions and readings.

    predict    b̄(s′) ∝ Σ p(s′ | s, a) b(s)
    update     b(s′) ∝ p(o | s′) b̄(s′)

The prediction leaves out the outcomes that end the episode, since the agent knows that it goes on.
A belief lists the states that it allows, so a step's cost follows those and not the world's size.
"""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.kernels import inline, kernel, subroutine
from rlcore.mdp.model import MDP, Outcomes
from rlcore.mdp.senses import reading_chances, signs_of

FAINT = 1e-30  # a smaller chance is dropped: noise alone never rules a state out


class Belief(NamedTuple):
    chances: Floats  # [S]
    states: Ints  # [S] first come those whose chance is not 0
    size: Ints  # [1] how many they are


class Rules(NamedTuple):
    """What the filter knows of the world."""

    outcomes: Outcomes
    n_actions: int
    starts: Ints
    acting: Ints
    signs: Ints  # [S]; empty with full sight, where a reading is the state itself
    readings: Floats  # [signs, signs] the chance of each reading, given the sign


def new_belief(n_states: int) -> Belief:
    return Belief(np.zeros(n_states), np.zeros(n_states, np.uint32), np.zeros(1, np.int64))


def rules_of(mdp: MDP) -> Rules:
    signs = signs_of(mdp) if mdp.world.is_hidden else np.zeros(0, np.uint8)
    starts = mdp.starts.astype(np.uint32)
    return Rules(mdp.outcomes, mdp.n_actions, starts, mdp.acting, signs, reading_chances(mdp.world))


@subroutine
def predict(rules: Rules, belief: Belief, action: int, predicted: Belief) -> None:
    outcomes = rules.outcomes
    clear(predicted)
    for state in belief.states[: belief.size[0]]:
        pair = np.int64(state) * rules.n_actions + action
        for outcome in range(outcomes.first[pair], outcomes.first[pair + 1]):
            if outcomes.next_state[outcome] < len(belief.chances):
                chance = belief.chances[state] * outcomes.probability[outcome]
                add(predicted, outcomes.next_state[outcome], chance)
    normalize(predicted)


@subroutine
def update(rules: Rules, predicted: Belief, reading: int, belief: Belief) -> float:
    """Returns the chance that the prediction gave this reading.

    That is 0 only if the world was changed unseen. The reading is then all there is to go on.
    """
    clear(belief)
    for state in predicted.states[: predicted.size[0]]:
        add(belief, state, likelihood(rules, state, reading) * predicted.chances[state])
    evidence = normalize(belief)
    if not evidence:
        for state in rules.acting:
            add(belief, state, likelihood(rules, state, reading))
        if not normalize(belief):
            spread(rules.acting, belief)
    return evidence


@inline
def likelihood(rules: Rules, state: int, reading: int) -> float:
    if len(rules.signs):
        return float(rules.readings[rules.signs[state], reading])
    return 1.0 if state == reading else 0.0


@kernel
def spread(states: Ints, belief: Belief) -> None:
    """Make each of these states as likely as the others."""
    clear(belief)
    for state in states:
        add(belief, state, 1 / len(states))


@kernel
def confine(belief: Belief, allowed: Floats) -> None:
    """Condition on being where `allowed` is 1 and not 0."""
    for state in belief.states[: belief.size[0]]:
        belief.chances[state] *= allowed[state]
    normalize(belief)


@inline
def copy_to(source: Belief, target: Belief) -> None:
    clear(target)
    for state in source.states[: source.size[0]]:
        add(target, state, source.chances[state])


@inline
def clear(belief: Belief) -> None:
    for state in belief.states[: belief.size[0]]:
        belief.chances[state] = 0.0
    belief.size[0] = 0


@inline
def add(belief: Belief, state: int, chance: float) -> None:
    if chance and not belief.chances[state]:
        belief.states[belief.size[0]] = state
        belief.size[0] += 1
    belief.chances[state] += chance


@inline
def normalize(belief: Belief) -> float:
    """Returns what the chances added up to."""
    total, kept = 0.0, 0
    for state in belief.states[: belief.size[0]]:
        total += belief.chances[state]
    for state in belief.states[: belief.size[0]]:
        if belief.chances[state] > FAINT * total:
            belief.chances[state] /= total
            belief.states[kept] = state
            kept += 1
        else:
            belief.chances[state] = 0.0
    belief.size[0] = kept
    return total
