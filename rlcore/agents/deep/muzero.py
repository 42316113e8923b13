"""MuZero (Schrittwieser et al. 2020): learn a model that is good for planning, and plan in it.

From an observation in the buffer, the model is unrolled along the K moves that followed. At each,

    r learns the reward u,    v learns the return z,    p learns a search's visits π

Two refinements are built in. *Reanalyse*: π, and the value that z ends on, come from searches by
the present networks. A *consistency* loss (Ye et al. 2021) draws each imagined latent state towards
that of the observation which really came.

A search's value is r + γ v for the move that it chose. The paper takes the mean of all simulations,
but with few of them that is mostly the cost of trying bad moves, and values sink without end.
"""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from rlcore.agents.algorithm import Tables, Task
from rlcore.agents.deep.latent_model import LatentModel, Unrolled
from rlcore.agents.deep.latent_search import Findings
from rlcore.agents.deep.learner import Lesson
from rlcore.agents.deep.off_policy import OffPolicy
from rlcore.agents.deep.searcher import Searcher, new_findings
from rlcore.agents.deep.stretches import Stretches, stretches, value_targets
from rlcore.agents.journal import Page, Plan
from rlcore.agents.schedules import level
from rlcore.agents.tree import Searched
from rlcore.arrays import Bools, Floats, Ints

VALUE_WEIGHT = 0.25
NOISE_SHAPE = 0.5  # the Dirichlet distribution's α
NEVER = -(2**62)


def losses(
    said: Unrolled, drawn: Stretches, returns: Floats, visits: Floats, latents: Tensor
) -> dict[str, Tensor]:
    """Each is a mean over the unrolled moves that were really made. Targets are [K + 1, B, …]."""
    steps = len(said.rewards)
    was_made, is_live = drawn.was_made[:steps], drawn.is_live[: steps + 1]
    rewards, ends = _tensor(drawn.moves.reward[:steps]), _tensor(drawn.moves.terminated[:steps])
    surprise = binary_cross_entropy_with_logits(said.end_logits, ends, reduction="none")
    return {
        "reward_loss": _mean((said.rewards - rewards) ** 2, was_made),
        "value_loss": _mean((said.values - _tensor(returns)) ** 2, is_live),
        "policy_loss": _mean(-(_tensor(visits) * said.logits.log_softmax(2)).sum(2), is_live),
        "end_loss": _mean(surprise, was_made),
        "consistency_loss": _mean(((said.latents - latents)[1:] ** 2).mean(2), is_live[1:]),
    }


class MuZero(OffPolicy):
    def __init__(self, params: Any, task: Task) -> None:
        self._behind_move: tuple[int, Searched, Plan] | None = None  # with the count of moves
        self._surveyed: Findings | None = None
        super().__init__(params, task)
        n_rows, n_actions = task.n_observations, task.n_actions
        self.model = LatentModel(params, task, self.rng)
        self.found, self.found_at = new_findings(n_rows, n_actions), np.full(n_rows, NEVER)
        # What the search that it acts by began with, for each observation.
        self.roots = np.zeros((n_rows, params.latent_size), np.float32)
        self.noise = np.zeros((n_rows, n_actions))

    def chances(self, rows: Ints) -> Floats:
        """Search with fresh noise at each root. It acts in proportion to the visits."""
        roots = self.model.represent(rows).numpy()
        noise = self.rng.dirichlet(np.full(self.task.n_actions, NOISE_SHAPE), len(rows))
        self.roots[rows], self.noise[rows] = roots, noise
        return self._searcher().search(roots, noise).visits

    def reanalyse(self, rows: Ints) -> None:
        """Search afresh, without noise, from those rows whose targets have grown old."""
        stale = rows[self.found_at[rows] <= self.updates - self.params.reanalyse_every]
        if len(stale):
            fresh = self._searcher().search(self.model.represent(stale).numpy())
            for kept, new in zip(self.found, fresh, strict=True):
                kept[stale] = new
            self.found_at[stale] = self.updates

    def update(self) -> Lesson:
        self._before_change()
        params, found, steps = self.params, self.found, self.params.unroll_steps
        drawn = stretches(self.ring, self.count, self.draw_evenly(), steps + params.n)
        seen = drawn.observations
        rows, slots = self.distinct(seen.ravel())
        self.reanalyse(rows)
        choices, unrolled = found.choice[seen], slice(steps + 1)
        returns = value_targets(drawn, found.q[seen, choices], choices, params.n, self.task.gamma)

        latents = self.model.represent(rows, is_tracked=True)
        places = torch.from_numpy(slots.reshape(seen.shape)[unrolled])
        said = self.model.unroll(latents.index_select(0, places[0]), drawn.moves.action[:steps])
        targets = returns[unrolled], found.visits[seen[unrolled]], latents.detach()[places]
        parts = losses(said, drawn, *targets)
        each, per_unit = torch.stack(list(parts.values())), self.model.unit**-2
        loss = each.dot(torch.tensor([per_unit, VALUE_WEIGHT * per_unit, 1, 1, params.consistency]))
        loss.backward()
        self.model.descend(self.rate)

        metrics = dict(zip(parts, each.tolist(), strict=True)) | {"loss": loss.item()}
        return Lesson(metrics, _first_moves(said, drawn, returns))

    def survey(self, rows: Ints, steps: int, episodes: int) -> Tables:
        n_actions, epsilon = self.task.n_actions, level(self.epsilon, steps, episodes)
        if (found := self._surveyed) is None:
            found = self._surveyed = self._searcher().search(self.model.represent(rows).numpy())
        # Before any update, every move looks the same to it.
        policy = np.eye(n_actions)[found.choice] if self.updates else found.priors.copy()
        behavior = (1 - epsilon) * found.visits + epsilon / n_actions
        layers = {"prior": found.priors.copy(), "coverage": self.totals()}
        return Tables(found.values.copy(), found.q.copy(), policy, behavior, layers)

    def page(self) -> Page:
        searched, plan = self._latest_search()
        return super().page()._replace(searched=searched, plan=plan)

    def retune(self, params: Any, task: Task) -> None:
        """Its next move comes from a search by the new settings."""
        if self.count:
            self._before_change()
        self._surveyed, self.habits.editions[:] = None, -1
        super().retune(params, task)

    def _searcher(self) -> Searcher:
        return Searcher(self.model, self.params, self.task.gamma)

    def _before_change(self) -> None:
        self._latest_search()
        self._surveyed = None

    def _latest_search(self) -> tuple[Searched, Plan]:
        """The one behind the latest move. Trees are not kept, so it is made again, to the bit."""
        if self._behind_move is None or self._behind_move[0] != self.count:
            row = [self.ring.state[(self.count - 1) % len(self.ring.state)]]
            searcher = self._searcher()
            searcher.search(self.roots[row], self.noise[row])
            self._behind_move = self.count, searcher.searched(), searcher.plan()
        return self._behind_move[1:]


def _first_moves(said: Unrolled, drawn: Stretches, returns: Floats) -> dict[str, Any]:
    """The numbers that explain each stretch's first move."""
    numbers = {name: column[0] for name, column in drawn.moves._asdict().items()}
    guess, value = said.rewards.detach().numpy()[0], said.values.detach().numpy()[0]
    numbers |= {"guess": guess, "reward_loss": (guess - numbers["reward"]) ** 2}
    return numbers | {"value": value, "target": returns[0], "value_loss": (value - returns[0]) ** 2}


def _mean(each: Tensor, counts: Bools) -> Tensor:
    return each.flatten().dot(_tensor(counts.ravel() / max(int(counts.sum()), 1)))


def _tensor(array: NDArray[Any]) -> Tensor:
    return torch.from_numpy(array.astype(np.float32))
