"""What the members of each tabular family have in common, so that their files need not say it."""

from typing import Any

from rlcore.agents.algorithm import LearningAlgorithm
from rlcore.agents.tabular.defaults import off_policy_steps, prediction_steps
from rlcore.agents.tabular.learner import CONTROL_LAYERS, CONTROL_METRICS, METRICS


def n_step_work(params: Any) -> int:
    return 1 + int(params.n) // 4


def planning_work(params: Any) -> int:
    return 1 + int(params.planning_steps)


def trace_work(params: Any) -> int:
    """About ten traces are alive at a time."""
    return 11


def control(**description: Any) -> LearningAlgorithm:
    shared: dict[str, Any] = {"family": "Tabular control", "default_steps": off_policy_steps}
    layers = CONTROL_LAYERS | description.pop("layers", {})
    return LearningAlgorithm(**shared | description, layers=layers, metrics=CONTROL_METRICS)


def prediction(**description: Any) -> LearningAlgorithm:
    return LearningAlgorithm(
        family="Prediction", default_steps=prediction_steps, metrics=METRICS, **description
    )
