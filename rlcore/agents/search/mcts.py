"""Monte Carlo tree search: plan from where you stand, make one move, and plan again.

    in the tree     a = argmax Q(s, a) + c Δ √(ln N(s) / N(s, a))     in `uct.py`
    in the world    a = argmax Q(root, a)                             in `searching.py`

Δ is the range of the values so far, so that one c suits rewards of any size.
"""

from rlcore.agents.algorithm import Layer, LearningAlgorithm
from rlcore.agents.journal import Working
from rlcore.agents.search.params import SearchParams
from rlcore.agents.search.searching import SearchingAgent
from rlcore.agents.settings import Outline

SELECTION = (
    Working("q", "Value", "Q", is_shown=False),
    Working("n", "Visits", "n", is_shown=False),
    Working("total", "Simulations", "N", is_shown=False),
    Working("c", "Exploration", "c", is_shown=False),
    Working("spread", "Range of the values", "Δ", is_shown=False),
    Working("bonus", "Bonus", "U", "c * spread * sqrt ( ln ( total ) / n )"),
    Working("bound", "Upper bound", "Q + U", "q + bonus"),
)


def default_steps(world: Outline) -> int:
    """Enough for a few episodes, and for a search from every cell of all but large worlds."""
    return min(max(round(world.open_cells + 49, -2), 100), 1000)


ALGORITHM = LearningAlgorithm(
    id="mcts",
    name="Monte Carlo tree search",
    family="Planning",
    summary=(
        "Knows the rules, and plays ahead many times before each move (UCT). By default, paths "
        "to one cell share a node, valued by its best move."
    ),
    rule="Simulate by a = argmax Q(s, a) + c Δ √(ln N(s) / N(s, a)); then move by the highest Q",
    source="Kocsis & Szepesvári (2006); Keller & Helmert (2013); Sutton & Barto, section 8.11",
    params=SearchParams,
    layers={"searches": Layer("Searches", "How many searches have begun in each cell", "count")},
    metrics={
        "simulations": "Simulations in all",
        "nodes": "Nodes in the tree",
        "unsearched": "Cells yet to search",
    },
    advice=(
        "Its searches do not see far enough, or not clearly. Give them more simulations, a longer "
        "horizon or more exploration. The merged variant needs far fewer than the textbook's."
    ),
    reads_model=True,
    build=SearchingAgent,
    default_steps=default_steps,
    work=SearchParams.work,
    selection=SELECTION,
)
