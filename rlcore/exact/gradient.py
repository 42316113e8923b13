"""The exact gradient of a softmax policy's value (Sutton, McAllester, Singh & Mansour 2000).

    ∂J / ∂θ(s, a) = d(s) π(a | s) [Q(s, a) − V(s)]

θ is the table of logits, and d(s) counts an episode's visits to s, those at time t as γ^t.
"""

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.exact.chain import Chain
from rlcore.exact.elimination import Elimination
from rlcore.exact.optimal import look_ahead
from rlcore.mdp.model import MDP


def value_gradient(mdp: MDP, policy: Floats, starts: Ints | None = None) -> Floats:
    """[S, A] The gradient of the expected discounted return; all NaN if that is not finite.

    Episodes begin evenly at `starts`, by default the world's own.
    """
    starts = mdp.starts if starts is None else starts
    policy = np.ascontiguousarray(policy, np.float64)
    chain = Chain(mdp, policy)
    graph = chain.graph
    if not len(starts) or (mdp.gamma == 1 and chain.infinite[starts].any()):
        return np.full(policy.shape, np.nan)
    origins = graph.mask(starts)
    live = graph.mask(graph.search_forward(origins)) & graph.owners(graph.pairs)
    if mdp.gamma == 1:
        live &= ~chain.loops  # nothing is earned there, however long the agent stays
    system = Elimination(graph, mdp.gamma, live, mdp.world.cols, chain.reward, keep_lower=True)
    values, visits = system.solution(), system.visits(origins / np.count_nonzero(origins))
    return visits[:, None] * policy * (look_ahead(mdp, values) - values[:, None])
