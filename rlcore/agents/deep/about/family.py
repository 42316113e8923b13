"""What the descriptions of deep methods have in common."""

from importlib import import_module
from typing import Any

from rlcore.agents.algorithm import Chart, Layer, Learner, LearningAlgorithm, Task
from rlcore.agents.journal import Working

METRICS = {"updates": "Updates", "learning_rate": "Learning rate now", "loss": "Loss"}
SERIES = {
    "entropy": "Entropy",
    "target_entropy": "Target entropy",
    "temperature": "Temperature",
    "kl": "KL divergence",
    "clipped": "Clipped share",
    "step_taken": "Share of the step",
    "variance": "Variance",
    "plain_variance": "No baseline: variance",
    "angle": "Angle",
    "plain_angle": "No baseline: angle",
}

CRITIC_LOSS = Chart("Critic's loss", "Its mean squared error on a batch", ("loss",), log=True)
ENTROPY = Chart("Entropy", "How random the policy is where it goes, in nats", ("entropy",))
KL = Chart("KL divergence", "How far each update moves the policy", ("kl",), log=True)
COVERAGE = Layer("Replay coverage", "How many such moves the buffer holds", "count")
ENTROPY_LAYER = Layer("Entropy", "How random the policy is here, in nats")

REWARD = Working("reward", "Reward", "r", is_shown=False)
DISCOUNT = Working("discount", "Discount", "γ", is_shown=False)
VALUE = Working("value", "The critic's value here", "V(s)", place="here")
LOG_CHANCE = Working("log_chance", "The action's log chance", "log π(a | s)", place="pair")
TD_ERROR = [
    REWARD,
    DISCOUNT,
    VALUE,
    Working("next_value", "Its value of the next cell", "V(s′)", place="next"),
    Working("delta", "TD error", "δ", "reward + discount * next_value - value"),
]
ADVANTAGE = [
    *TD_ERROR,
    Working("later", "Later errors", "Σ (γλ)ᵏ δₖ", is_shown=False),
    Working("advantage", "Advantage", "A", "delta + later"),
]
RATIO = [
    LOG_CHANCE._replace(is_shown=False),
    Working("old_log_chance", "As it was", "log π_old(a | s)", place="pair", is_shown=False),
    Working("ratio", "Ratio of chances", "ρ", "exp ( log_chance - old_log_chance )"),
]


def learner(name: str, params: Any, task: Task) -> Learner:
    """Import `module.Class`, and with it torch, only now."""
    module, kind = name.split(".")
    with import_module("rlcore.agents.deep.threads").own_settings():
        built: Learner = getattr(import_module(f"rlcore.agents.deep.{module}"), kind)(params, task)
    return built


def deep(charts: dict[str, Chart], **description: Any) -> LearningAlgorithm:
    series = [name for chart in charts.values() for name in chart.series if name in SERIES]
    metrics = METRICS | {name: SERIES[name] for name in series} | description.pop("metrics", {})
    return LearningAlgorithm(is_deep=True, charts=charts, metrics=metrics, **description)


def policy_method(**description: Any) -> LearningAlgorithm:
    shared: dict[str, Any] = {"family": "Policy", "is_stochastic": True, "estimates": "behavior"}
    shared["advice"] = (
        "Its policy settled before it found the best way. Raise the entropy bonus, and give it "
        "more steps, and more steps to settle."
    )
    layers = {"entropy": ENTROPY_LAYER} | description.pop("layers", {})
    return deep(layers=layers, **shared | description)
