"""MuZero's search (Schrittwieser et al. 2020, appendix B): pUCT over latent states.

    a = argmax  Q̄(s, a) + c P(s, a) √(1 + N(s)) / (1 + N(s, a))

Q̄ is Q scaled to the range seen in the tree. The search knows nothing of the world: it grows a node
by running the dynamics and prediction networks. One small layer takes torch far longer to start
than to work out, so the kernel reads the networks' weights itself.

The dynamics also give the chance that an episode ends. A node's reward and value are weighed by the
chance of getting that far, so what lies past an end counts for nothing.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.deep.forward import run_layers
from rlcore.agents.tree import NONE, ROOT, Tree, add_node, back_up, descend, normalized, plant
from rlcore.arrays import Floats, Ints, Records, Singles
from rlcore.kernels import inline, kernel

REWARD, END, CHANGE = range(3)  # in each action's block of the dynamics' outputs
VALUE, LOGITS = range(2)  # in the prediction's
FIRST_END = -3.0  # the logit of an end, before anything is learned
TINY = 1e-5  # added to a latent state's variance

GUESS = np.dtype([(name, "f8") for name in ("reward", "end", "value", "reach")])


class Model(NamedTuple):
    """Two networks, each as `Network.flat` gives it."""

    dynamics: Singles
    dynamics_widths: Ints
    prediction: Singles
    prediction_widths: Ints
    leak: float
    unit: float  # the reward that an output of 1 stands for
    gamma: float


class Dream(NamedTuple):
    """What the networks said of each node of a tree."""

    latents: Singles  # [N, D]
    guesses: Records  # [N] `reach` is the chance that the episode is still going on
    scratch: Singles  # [2, the widest layer]


class Rules(NamedTuple):
    simulations: int  # at least one for each action
    exploration: float  # c
    noise_share: float


class Findings(NamedTuple):
    """What R searches found at their roots."""

    visits: Floats  # [R, A] as shares
    q: Floats  # [R, A] the model's look one move ahead: r + γ v
    choice: Ints  # [R]
    priors: Floats  # [R, A] without noise
    values: Floats  # [R] as predicted, before the search


@kernel
def search_each(
    tree: Tree,
    dream: Dream,
    model: Model,
    rules: Rules,
    roots: Singles,  # [R, D]
    noise: Floats,  # [R, A]
    found: Findings,
) -> None:
    """Search from each root in turn. The last one's tree is left standing."""
    for row in range(len(roots)):
        plant(tree, NONE)
        for column in range(roots.shape[1]):
            dream.latents[ROOT, column] = roots[row, column]
        dream.guesses[ROOT]["reach"] = 1.0
        _predict(tree, dream, model, ROOT)
        for action, edge in enumerate(tree.edges[ROOT]):
            found.priors[row, action] = edge["prior"]
            edge["prior"] += rules.noise_share * (noise[row, action] - edge["prior"])
        for _ in range(rules.simulations):
            _simulate(tree, dream, model, rules.exploration)
        for action, edge in enumerate(tree.edges[ROOT]):
            guess = dream.guesses[edge["child"]]
            found.visits[row, action] = edge["visits"] / rules.simulations
            found.q[row, action] = guess["reward"] + model.gamma * guess["reach"] * guess["value"]
        found.values[row] = dream.guesses[ROOT]["value"]
        found.choice[row] = favourite(tree, ROOT)


@inline
def bonus_of(exploration: float, prior: Any, total: int, visits: Any) -> Any:
    return exploration * prior * math.sqrt(1 + total) / (1 + visits)


@inline
def favourite(tree: Tree, node: int) -> int:
    """The action tried most; of several, the one of most value."""
    edges, chosen = tree.edges[node], 0
    for action in range(1, len(edges)):
        edge, rival = edges[action], edges[chosen]
        if (edge["visits"], edge["value"]) > (rival["visits"], rival["value"]):
            chosen = action
    return chosen


@inline
def _simulate(tree: Tree, dream: Dream, model: Model, exploration: float) -> None:
    node, is_new = ROOT, False
    while not is_new:
        action = _select(tree, node, exploration)
        child = int(tree.edges[node, action]["child"])
        is_new = child == NONE
        if is_new:
            child = _expand(tree, dream, model, node, action)
        descend(tree, node, action, tree.nodes[child]["reward"])
        node = child
    leaf = dream.guesses[node]
    back_up(tree, leaf["reach"] * leaf["value"], model.gamma)


@inline
def _select(tree: Tree, node: int, exploration: float) -> int:
    """The root tries every action once. Below it, an untried action counts as the worst yet."""
    chosen, highest = 0, -np.inf
    for action, edge in enumerate(tree.edges[node]):
        score = bonus_of(exploration, edge["prior"], tree.nodes[node]["visits"], edge["visits"])
        if edge["visits"]:
            score += normalized(tree, edge["value"])
        elif node == ROOT:
            return action
        if score > highest:
            chosen, highest = action, score
    return chosen


@inline
def _expand(tree: Tree, dream: Dream, model: Model, parent: int, action: int) -> int:
    """Imagine a move, with the dynamics network."""
    before, block = dream.latents[parent], CHANGE + dream.latents.shape[1]
    layers = model.dynamics, model.dynamics_widths, model.leak
    run_layers(*layers, before, dream.scratch, action * block, block)
    said = dream.scratch[0]
    reward, reach = model.unit * said[REWARD], dream.guesses[parent]["reach"]
    node = add_node(tree, parent, action, NONE, reach * reward)
    guess, after = dream.guesses[node], dream.latents[node]
    guess["reward"], guess["end"] = reward, 1 / (1 + math.exp(-FIRST_END - said[END]))
    guess["reach"] = reach * (1 - guess["end"])
    for column in range(len(after)):
        after[column] = before[column] + said[CHANGE + column]
    _standardize(after)
    _predict(tree, dream, model, node)
    return node


@inline
def _predict(tree: Tree, dream: Dream, model: Model, node: int) -> None:
    """Give a node its value and its actions their priors, with the prediction network."""
    edges, total, highest = tree.edges[node], 0.0, -np.inf
    layers = model.prediction, model.prediction_widths, model.leak
    run_layers(*layers, dream.latents[node], dream.scratch, 0, LOGITS + len(edges))
    said = dream.scratch[0, : LOGITS + len(edges)]
    dream.guesses[node]["value"] = model.unit * said[VALUE]
    for logit in said[LOGITS:]:
        highest = max(highest, logit)
    for action, edge in enumerate(edges):
        edge["prior"] = math.exp(said[LOGITS + action] - highest)
        total += edge["prior"]
    for edge in edges:
        edge["prior"] /= total


@inline
def _standardize(latent: Singles) -> None:
    """To mean 0 and variance 1, in place."""
    mean = variance = 0.0
    for each in latent:
        mean += each
    mean /= len(latent)
    for each in latent:
        variance += (each - mean) ** 2
    factor = 1 / math.sqrt(variance / len(latent) + TINY)
    for column in range(len(latent)):
        latent[column] = (latent[column] - mean) * factor
