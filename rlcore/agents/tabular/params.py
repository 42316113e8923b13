"""The parameters that tabular methods share."""

from typing import Any, Self

from rlcore.agents.schedules import Rate
from rlcore.agents.settings import Outline, Params, epsilon_setting, history_setting, setting
from rlcore.agents.tabular import defaults
from rlcore.agents.tabular.exploration import STRATEGIES, Strategy

POLICIES = ["uniform", "optimal", "epsilon_optimal", "up", "right", "down", "left"]
STEP_SIZE = "How far each update moves an estimate towards its target."
AIDS_OFF = {"initial_q": 0.0, "exploring_starts": False}


def alpha_setting(help: str = STEP_SIZE, **more: Any) -> Any:
    return setting("schedule", "Step size", help, symbol="α", within=(0, 1), primary=True, **more)


def initial_setting(help: str, symbol: str, default: Any = 0.0) -> Any:
    limits = {"default": default, "within": (-1e9, 1e9), "live": False}
    return setting("number", "Starting values", help, symbol=symbol, **limits)


def randomness_setting(*policies: str, live: bool = True) -> Any:
    """`policies` are the settings that may name the ε-optimal policy."""
    return setting(
        "number",
        "Randomness",
        "The chance with which the ε-optimal policy acts at random.",
        default=0.1,
        symbol="ε",
        within=(0, 1),
        primary=True,
        live=live,
        only_with={name: ["epsilon_optimal"] for name in policies},
    )


class ControlParams(Params):
    alpha: Rate = alpha_setting()
    exploration: Strategy = setting(
        "choice",
        "Way of exploring",
        "How it comes to try actions other than the best known.",
        default="epsilon_greedy",
        choices=list(STRATEGIES),
    )
    epsilon: Rate = epsilon_setting(only_with={"exploration": ["epsilon_greedy", "count_bonus"]})
    temperature: float = setting(
        "number",
        "Temperature",
        "An action that is worse by this much is taken e times less often.",
        symbol="τ",
        within=(1e-9, 1e9),
        log=True,
        primary=True,
        only_with={"exploration": ["boltzmann"]},
    )
    bonus: float = setting(
        "number",
        "Doubt",
        "How much better an action may be than it seems after one try.",
        symbol="c",
        within=(1e-9, 1e9),
        log=True,
        primary=True,
        only_with={"exploration": ["ucb", "thompson", "count_bonus"]},
    )
    initial_q: float = initial_setting(
        "What every action is believed to be worth at first. High hopes make it try everything.",
        "Q₀",
        default=...,
    )
    history: int = history_setting()

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.off_policy(world, defaults.off_policy_steps(world))

    @classmethod
    def resolve(cls, given: dict[str, Any], world: Outline) -> Self:
        """Whoever says how to explore gets no other way of exploring unasked."""
        if given.keys() & {"epsilon", "exploration"}:
            given = {
                name: off for name, off in AIDS_OFF.items() if name in cls.model_fields
            } | given
        return super().resolve(given, world)


class OnPolicyParams(ControlParams):
    exploring_starts: bool = setting(
        "boolean",
        "Exploring starts",
        "Begin each episode after the first in a random cell, with a random action.",
        primary=True,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.on_policy(world)


class MultiStepParams(OnPolicyParams):
    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.multi_step(world)


class PredictionParams(Params):
    policy: Any = setting(
        "choice",
        "Policy",
        "The policy to evaluate: uniform, optimal, ε-optimal, always one move, or a table.",
        default="uniform",
        symbol="π",
        choices=POLICIES,
        primary=True,
    )
    epsilon: float = randomness_setting("policy", "behavior_policy")
    alpha: Rate = alpha_setting()
    initial_value: float = initial_setting(
        "What every cell is believed to be worth at first.", "V₀"
    )
    history: int = history_setting()

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.prediction(world)
