"""What stands for the algorithm where somebody's own code did the learning. It cannot be run."""

from rlcore.agents.algorithm import Algorithm
from rlcore.agents.settings import Params


class _Elsewhere(Algorithm):
    step = "move"


OWN = _Elsewhere(
    id="own",
    name="Your own agent",
    family="",
    summary="Its tables were learned elsewhere.",
    rule="",
    source="",
    params=Params,
    estimates="policy",  # so that a bare policy has values to show: its true ones
)
