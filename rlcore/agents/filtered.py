"""The latest step of an agent that keeps a belief. The beliefs themselves are among its layers."""

from dataclasses import dataclass

from rlcore.worlds.moves import Move


@dataclass(frozen=True)
class Weighed:
    action: Move
    value: float  # Σ b(s) Q*(s, a), by the belief before the move
    share: float  # the chance that it would choose this action


@dataclass(frozen=True)
class Filtered:
    actions: list[Weighed]
    began: bool  # whether a new episode did, so that the prediction is the starts
    evidence: float  # the chance that the prediction gave the reading; NaN before it has looked
