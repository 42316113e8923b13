"""MuZero."""

import itertools
from functools import partial
from typing import Any

from rlcore.agents.algorithm import Chart, Layer
from rlcore.agents.deep.about import defaults
from rlcore.agents.deep.about.family import COVERAGE, deep, learner
from rlcore.agents.deep.about.params import MAX_WIDTH, BufferParams, amount, count
from rlcore.agents.journal import Working
from rlcore.agents.schedules import Rate
from rlcore.agents.settings import Outline, epsilon_setting
from rlcore.validation import InputError

MAX_OBSERVATIONS = 4096
MAX_LOOK = 2**30  # weights read by a search from every observation, which each frame makes
MAX_UPDATE = 2**30  # and by the unrolls of a batch
TREE_WORK = 2000  # of a simulation apart from its networks, in weights


class MuZeroParams(BufferParams):
    simulations: int = count(
        "Simulations", "Moves that each search imagines.", 1000, default=24, primary=True
    )
    unroll_steps: int = count(
        "Moves unrolled",
        "How far ahead its model is trained to imagine.",
        16,
        symbol="K",
        default=5,
        primary=True,
    )
    epsilon: Rate = epsilon_setting()
    c: float = amount(
        "Trust in the prior",
        "How far a search follows the policy network, and not the values that it has found.",
        "c",
        0,
        100,
        default=1.25,
    )
    noise: float = amount(
        "Noise at the root",
        "The share of the root's prior that is random while it trains.",
        None,
        0,
        1,
        default=0.25,
    )
    n: int = count(
        "Steps ahead",
        "Real rewards in a value's target, before a search's value takes over.",
        32,
        symbol="n",
        default=3,
    )
    consistency: float = amount(
        "Consistency",
        "How hard an imagined latent state is drawn to that of the observation which came.",
        None,
        0,
        100,
    )
    reanalyse_every: int = count(
        "Updates per reanalysis",
        "A search that gives targets is made again once it is this old.",
        10**6,
        default=10,
    )
    latent_size: int = count(
        "Latent state", "How many numbers it has.", MAX_WIDTH, least=2, default=32, live=False
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.muzero(world)

    def weights(self, outputs: int) -> int:
        """In a network from a latent state to so many outputs."""
        widths = itertools.pairwise([self.latent_size, *self.hidden, outputs])
        return sum(fan_in * fan_out for fan_in, fan_out in widths)

    def simulation_work(self) -> int:
        return self.weights(self.latent_size) + self.weights(1) + TREE_WORK

    def work(self) -> int:
        """Of a step, in table updates."""
        return defaults.replay_work(self, 3 + 2 * self.unroll_steps)

    def check(self, world: Outline) -> None:
        rows = world.table_size // world.n_actions
        if rows > MAX_OBSERVATIONS:
            limit = f"MuZero searches from every observation, and takes up to {MAX_OBSERVATIONS:,}"
            field = ("params", "history") if world.is_hidden else ("world", "grid")
            raise InputError(f"{limit}; here there are {rows:,}", field)
        super().check(world)
        if self.simulations < world.n_actions:
            message = f"a search tries each move at least once; give {world.n_actions} or more"
            raise InputError(message, ("params", "simulations"))
        if self.simulations > (most := MAX_LOOK // (rows * self.simulation_work())):
            message = f"with {rows:,} observations and these networks, there is room for {most:,}"
            raise InputError(f"{message}; give fewer, or smaller layers", ("params", "simulations"))
        each = self.unroll_steps * self.weights(world.n_actions * self.latent_size)
        if self.batch_size > (most := MAX_UPDATE // each):
            message = f"with these networks and {self.unroll_steps} moves unrolled, the most is"
            raise InputError(f"{message} {most:,}", ("params", "batch_size"))


_SELECTION = (
    Working("scaled", "Value, from 0 to 1", "Q̄", is_shown=False),
    Working("c", "Trust in the prior", "c", is_shown=False),
    Working("prior", "Prior", "P", is_shown=False),
    Working("n", "Visits", "n", is_shown=False),
    Working("total", "Simulations", "N", is_shown=False),
    Working("bonus", "Bonus", "U", "c * prior * sqrt ( 1 + total ) / ( 1 + n )"),
    Working("score", "Score", "Q̄ + U", "scaled + bonus"),
)
_WORKING = [
    Working("reward", "The reward that came", "u", is_shown=False),
    Working("guess", "The reward that it imagined", "r", place="pair"),
    Working("reward_loss", "Reward loss", "ℓʳ", "( guess - reward ) ^ 2"),
    Working("value", "The value that it predicted", "v", place="here"),
    Working("target", "Its target", "z"),
    Working("value_loss", "Value loss", "ℓᵛ", "( value - target ) ^ 2"),
]
_METRICS = {
    "reward_loss": "Reward",
    "value_loss": "Value",
    "end_loss": "End",
    "consistency_loss": "Latent",
    "policy_loss": "Policy loss",
    "epsilon": "Exploration now",
}

ALGORITHM = deep(
    id="muzero",
    name="MuZero",
    family="Learned model",
    summary=(
        "Learns a model of its own, and searches in that before it moves. The model is "
        "deterministic, so on ice it plans as if it could not react to a slip."
    ),
    rule="rᵏ → uₜ₊ₖ, vᵏ → zₜ₊ₖ, pᵏ → πₜ₊ₖ along sᵏ = g(sᵏ⁻¹, aₜ₊ₖ), s⁰ = h(oₜ)",
    source="Schrittwieser et al. (2020); Ye et al. (2021)",
    params=MuZeroParams,
    build=partial(learner, "muzero.MuZero"),
    default_steps=defaults.MUZERO.steps,
    work=MuZeroParams.work,
    working=lambda params: _WORKING,
    selection=_SELECTION,
    estimates="policy",
    metrics=_METRICS,
    charts={
        "model": Chart(
            "Model's errors",
            "The mean squared errors of what it imagines, along the unrolled moves",
            ("reward_loss", "value_loss"),
            log=True,
        ),
        "latent": Chart(
            "Ends and latents",
            "How badly it foresees an episode's end, and the next observation's latent state",
            ("end_loss", "consistency_loss"),
            log=True,
        ),
        "policy_loss": Chart(
            "Policy loss", "The cross-entropy of its prior and its visits", ("policy_loss",)
        ),
        "loss": Chart("Loss", "The weighted sum of all its losses", ("loss",), log=True),
    },
    layers={
        "prior": Layer("Prior", "The chance that its policy network gives a move, before a search"),
        "coverage": COVERAGE,
    },
    advice="Its policy is still short of the best. Give it more steps, and more steps to settle.",
    advice_on_ice=(
        "Its model is deterministic, so it plans as if it could not react to a slip. Give it "
        "more steps; or try mcts, which plans for each outcome, or dqn, which needs no model."
    ),
)
