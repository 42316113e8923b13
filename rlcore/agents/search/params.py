"""The settings of a search of the true model."""

from typing import Any, Literal

from rlcore.agents.settings import Outline, Params, setting
from rlcore.validation import InputError

MOST_MOVES = 25_000_000  # imagined in one search, which nothing can interrupt


class SearchParams(Params):
    simulations: int = setting(
        "integer",
        "Simulations",
        "How many times it plays ahead before each move.",
        within=(1, 100_000),
        log=True,
        primary=True,
    )
    bonus: float = setting(
        "number",
        "Exploration",
        "How much the search favours moves that it has seldom tried.",
        default=2.0,
        symbol="c",
        within=(0, 20),
        primary=True,
    )
    variant: Literal["merged", "textbook"] = setting(
        "choice",
        "Variant",
        "Merged has one node a cell and backs up the best move. Textbook averages over a tree.",
        default="merged",
        choices=["merged", "textbook"],
        primary=True,
    )
    rollout_depth: int = setting(
        "integer",
        "Rollout depth",
        "How many random moves are played to value a new node.",
        default=20,
        within=(0, 1000),
    )
    horizon: int = setting(
        "integer",
        "Horizon",
        "The most moves that a simulation makes within the tree.",
        within=(1, 10_000),
        log=True,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        simulations = int(round(20 * world.open_cells * world.n_actions, -3))
        return {
            "simulations": min(max(simulations, 2000), 10_000),
            "horizon": min(max(2 * world.open_cells, 40), 200),
        }

    def check(self, world: Outline) -> None:
        if world.is_hidden:
            message = (
                "mcts searches from the cell that it stands in, which it cannot see in this world; "
                "use qmdp, which plans over where it may be, or set world.observation to cell"
            )
            raise InputError(message, ("algorithm",))
        if self.simulations < world.n_actions:
            message = f"give at least {world.n_actions}, so that it can try each move once"
            raise InputError(message, ("params", "simulations"))
        if (moves := self.simulations * (self.horizon + self.rollout_depth)) > MOST_MOVES:
            message = (
                f"simulations × (horizon + rollout_depth) is {moves:,}, and one search may "
                f"imagine at most {MOST_MOVES:,} moves; lower one of them"
            )
            raise InputError(message, ("params", "simulations"))

    def work(self) -> int:
        """Of one search, in table updates."""
        return self.simulations * (10 + self.rollout_depth // 4 + self.horizon // 8)
