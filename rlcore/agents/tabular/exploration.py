"""ε-greedy: with chance ε any action, otherwise one of the best."""

from rlcore.arrays import Floats
from rlcore.chance import Stream, below, uniform
from rlcore.kernels import inline
from rlcore.mdp.tables import best


@inline
def choose(q_row: Floats, epsilon: float, stream: Stream) -> int:
    if uniform(stream) < epsilon:
        return below(stream, len(q_row))
    top, ties, chosen = best(q_row), 0, 0
    for action in range(len(q_row)):
        ties += q_row[action] == top
        chosen = action if q_row[action] == top else chosen
    # Ties are drawn evenly. Always taking the first can make one episode last millions of steps.
    if ties > 1:
        for _ in range(below(stream, ties)):
            chosen -= 1
            while q_row[chosen] != top:
                chosen -= 1
    return chosen


@inline
def expected(q_row: Floats, epsilon: float) -> float:
    """The mean of a row under `choose`."""
    total = 0.0
    for action in range(len(q_row)):
        total += q_row[action]
    return (1 - epsilon) * best(q_row) + epsilon * total / len(q_row)


def probabilities(greedy_policy: Floats, epsilon: float) -> Floats:
    """[S, A] The chances with which `choose` acts."""
    chances: Floats = (1 - epsilon) * greedy_policy + epsilon / greedy_policy.shape[1]
    return chances
