"""The latest step of an agent that keeps a belief. The beliefs themselves are among its layers."""

from dataclasses import dataclass

from rlcore.worlds.moves import Move


@dataclass(frozen=True)
class Weighed:
    action: Move
    value: float | None  # Σ b(s) Q*(s, a), by the belief before the move; null if not finite
    share: float  # the chance that it would choose this action


@dataclass(frozen=True)
class Filtered:
    actions: list[Weighed]
    began: bool  # whether a new episode did, so that the prediction is the starts
    evidence: float | None  # the chance that the prediction gave the reading; null until it looks
