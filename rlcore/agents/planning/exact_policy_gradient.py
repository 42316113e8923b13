"""Exact policy gradient: a softmax table climbs the gradient that other methods can only sample.

    ∂J / ∂θ(s, a) = d(s) π(a | s) A(s, a)

The plain gradient is small wherever d or π is, so it stalls at the first habit that it forms. The
natural gradient (Kakade 2001) measures steps by how much they change the policy. For a softmax
table that cancels both factors and leaves the advantage A.
"""

import math
from functools import partial
from typing import Any, Literal

from rlcore.agents.algorithm import Chart, Layer, Pair, PlanningAlgorithm
from rlcore.agents.journal import Working
from rlcore.agents.planning.climbing import Climber, in_play, length
from rlcore.agents.planning.sweeping import LAYERS, METRICS
from rlcore.agents.settings import Outline, Params, setting
from rlcore.arrays import Floats
from rlcore.exact.gradient import Slope


def ascent(slope: Slope, direction: str) -> Floats:
    """[S, A] How the logits change at a learning rate of 1."""
    free = in_play(slope.policy, slope.advantage)
    if direction == "natural":
        return free * slope.advantage / spread(slope.policy, slope.advantage)
    return free * slope.gradient / (length(slope.gradient) if direction == "normalized" else 1)


def spread(policy: Floats, advantage: Floats) -> Floats:
    """[S, 1] σ = √(Σ π A²). A step of η A / σ changes a state's policy by a KL of about η² / 2."""
    return length(advantage * in_play(policy, advantage), policy, axis=1)


class GradientParams(Params):
    objective: Literal["start_value", "average_value", "average_reward"] = setting(
        "choice",
        "Objective",
        "What it climbs: the value of the start, the mean value of all cells, or the reward per "
        "step when each episode is followed by another.",
        default="start_value",
        symbol="J",
        choices=["start_value", "average_value", "average_reward"],
        primary=True,
    )
    direction: Literal["natural", "normalized", "plain"] = setting(
        "choice",
        "Direction",
        "The natural gradient, which changes every cell's policy by as much; or the plain "
        "gradient, normalized to length 1 or as it is, which stalls where the policy seldom goes.",
        default="natural",
        choices=["natural", "normalized", "plain"],
        primary=True,
    )
    learning_rate: float = setting(
        "number",
        "Learning rate",
        "The size of each step.",
        default=0.1,
        symbol="η",
        within=(1e-8, 1e6),
        log=True,
        primary=True,
    )
    tolerance: float = setting(
        "number",
        "Tolerance",
        "It stops once no cell would gain this much by taking only its best move.",
        within=(1e-15, 1),
        log=True,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        # Moves on the floor blur every advantage by about 1e-11 of the largest reward.
        largest = max(abs(world.best_reward), abs(world.worst_reward), 1e-6)
        return {"tolerance": 10.0 ** min(math.ceil(math.log10(largest)) - 9, 0)}


_STEPS = {
    "natural": "rate * advantage / spread",
    "normalized": "rate * gradient / norm",
    "plain": "rate * gradient",
}


def working(pair: Pair) -> dict[Working, float]:
    """The next step of one logit."""
    here, action, tables, params = pair.state, pair.action, pair.tables, pair.params
    policy, advantages = tables.behavior[[here]], tables.layers["advantage"][[here]]
    advantage, gradient = advantages[0, action], tables.layers["gradient"][here, action]
    sigma, norm = spread(policy, advantages).item(), pair.metrics["gradient_norm"]
    part, whole = {"natural": (advantage, sigma), "normalized": (gradient, norm)}.get(
        params["direction"], (gradient, 1)
    )
    if part and in_play(policy, advantages)[0, action]:
        formula, step = _STEPS[params["direction"]], params["learning_rate"] * part / whole
    else:
        formula, step = "0", 0.0
    term = partial(Working, is_shown=False)
    return {
        term("weight", "Weight", "d(s)", place="here"): tables.layers["weight"][here],
        term("chance", "Chance", "π(a | s)", place="pair"): policy[0, action],
        term("advantage", "Advantage", "A(s, a)", place="pair"): advantage,
        term("rate", "Learning rate", "η"): params["learning_rate"],
        term("spread", "Spread", "σ(s)", place="here"): sigma,
        term("norm", "Gradient norm", "‖∇J‖"): norm,
        Working("gradient", "Gradient", "∂J/∂θ", "weight * chance * advantage", "pair"): gradient,
        Working("step", "Next step", "Δθ", formula, "pair"): step,
    }


def work(states: int, outcomes: int) -> int:
    """Elimination on a grid of n states takes about n^1.5."""
    return int(10_000 + 50 * states + states**1.5)


ALGORITHM = PlanningAlgorithm(
    id="exact_policy_gradient",
    name="Exact policy gradient",
    family="Policy",
    summary="Knows the rules, and tilts each cell's chances up the true slope of what they earn.",
    rule=(
        "∂J/∂θ(s, a) = d(s) π(a | s) A(s, a), where π = softmax θ and A = Q − V\n"
        "Plain: θ ← θ + η ∂J/∂θ\n"
        "Natural: θ(s, a) ← θ(s, a) + η A(s, a) / σ(s), where σ² = Σₐ π A²"
    ),
    source="Sutton, McAllester, Singh & Mansour (2000); Kakade (2001)",
    params=GradientParams,
    layers={
        "stationary": Layer(
            "Stationary distribution",
            "The share of its time that it would spend here, if it began again after each episode",
        ),
        "weight": Layer("Weight", "How much this cell counts in the gradient: d(s)"),
        "advantage": Layer("Advantage", "How much better a move is than the policy", "signed"),
        "gradient": Layer("Gradient", "The objective's slope along each move's logit", "signed"),
    }
    | LAYERS,
    metrics={"objective": "Objective", "gradient_norm": "Gradient norm", "entropy": "Entropy"}
    | METRICS,
    charts={
        "objective": Chart("Objective", "What it climbs, worked out exactly", ("objective",)),
        "gradient_norm": Chart(
            "Gradient norm", "How steep the objective is", ("gradient_norm",), log=True
        ),
        "entropy": Chart("Entropy", "How random it is where it goes, in nats", ("entropy",)),
    },
    advice=(
        "Its policy is short of the best from the start. Give it more steps, follow the natural "
        "gradient, and climb the start value. If that has no finite value, lower the discount."
    ),
    is_stochastic=True,
    build=partial(Climber, ascent),
    combine="gradient",
    working=working,
    most_steps=5_000,
    work=work,
)
