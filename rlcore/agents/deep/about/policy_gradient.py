"""REINFORCE and actor-critic: one method, with a choice of what weights the gradient."""

from functools import partial
from typing import Any, Literal, Self, get_args

from rlcore.agents.algorithm import Chart
from rlcore.agents.deep.about import defaults
from rlcore.agents.deep.about.family import (
    CRITIC_LOSS,
    ENTROPY,
    LOG_CHANCE,
    REWARD,
    TD_ERROR,
    VALUE,
    learner,
    policy_method,
)
from rlcore.agents.deep.about.params import RolloutParams
from rlcore.agents.journal import Working
from rlcore.agents.settings import Outline, setting

Weight = Literal["whole_return", "return", "baseline", "q", "advantage", "td_error", "one"]


def _weight(default: Weight) -> Any:
    return setting(
        "choice",
        "Weight",
        "What each action is credited with: the episode's return, the return from here, that minus "
        "a baseline, Q, the advantage, the TD error, or plain 1, which only imitates itself.",
        default=default,
        symbol="w",
        choices=list(get_args(Weight)),
        primary=True,
    )


class ReinforceParams(RolloutParams):
    weight: Weight = _weight("baseline")

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.reinforce(world)

    @classmethod
    def resolve(cls, given: dict[str, Any], world: Outline) -> Self:
        """A weight of 1 has no pull of its own, so any bonus would hold the policy even."""
        unaided = {"entropy_bonus": 0, "barrier": 0} if given.get("weight") == "one" else {}
        return super().resolve(unaided | given, world)


class ActorCriticParams(ReinforceParams):
    weight: Weight = _weight("td_error")

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.actor_critic(world)


_RETURN = Working("gain", "The return from here", "G")
_Q = Working("q", "The critic's value of the action", "Q(s, a)", place="pair")
_MEAN_Q = Working("mean_q", "Its mean under the policy", "Σ π Q(s, ·)", place="here")
_LINES: dict[Weight, tuple[list[Working], str]] = {
    "whole_return": ([Working("whole_gain", "The episode's whole return", "G₀")], "whole_gain"),
    "return": ([_RETURN], "timing * gain"),
    "baseline": ([_RETURN, VALUE], "timing * ( gain - value )"),
    "q": ([_Q], "timing * q"),
    "advantage": ([_Q, _MEAN_Q], "timing * ( q - mean_q )"),
    "td_error": (TD_ERROR, "timing * delta"),
    "one": ([], "1"),
}


def working(params: ReinforceParams) -> list[Working]:
    lines, formula = _LINES[params.weight]
    return [
        REWARD,
        Working("timing", "Discount since the start", "γᵗ", is_shown=False),
        *lines,
        Working("weight", "Weight", "w", formula),
        LOG_CHANCE,
        Working("loss", "The actor's loss", "L", "- weight * log_chance"),
    ]


_variant = partial(
    policy_method,
    build=partial(learner, "policy_gradient.PolicyGradient"),
    work=defaults.rollout_work,
    working=working,
    charts={
        "variance": Chart(
            "Gradient's variance",
            "How much the gradient would differ from one batch to another",
            ("variance", "plain_variance"),
            log=True,
        ),
        "angle": Chart(
            "Angle to the exact gradient",
            "In degrees: 0 is straight uphill, and 90 is no better than a guess",
            ("angle", "plain_angle"),
        ),
        "entropy": ENTROPY,
        "loss": CRITIC_LOSS,
    },
)

REINFORCE = _variant(
    id="reinforce",
    name="REINFORCE",
    summary="Makes each action likelier in proportion to the return that followed it.",
    rule="θ ← θ + η γᵗ [G − V(s)] ∇ log π(a | s)",
    source="Williams (1992); Sutton & Barto, sections 13.3 and 13.4",
    params=ReinforceParams,
    default_steps=defaults.REINFORCE.steps,
)
ACTOR_CRITIC = _variant(
    id="actor_critic",
    name="Actor-critic",
    summary="Makes each action likelier if it turned out better than its critic expected.",
    rule="θ ← θ + η γᵗ [r + γ V(s′) − V(s)] ∇ log π(a | s)",
    source="Barto, Sutton & Anderson (1983); Sutton & Barto, section 13.5",
    params=ActorCriticParams,
    default_steps=defaults.ACTOR_CRITIC.steps,
)
