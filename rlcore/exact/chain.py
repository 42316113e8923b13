"""A world under a fixed policy: a Markov reward process, and what can be computed from it."""

from functools import cached_property

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.exact import abandon
from rlcore.exact.elimination import Elimination
from rlcore.exact.graph import Graph
from rlcore.exact.sweeps import Sweeper
from rlcore.kernels import kernel
from rlcore.mdp.model import MDP

TOLERANCE = 1e-7
LARGE = 20_000  # from this many states on, sweeps are tried before elimination


class Chain:
    """`policy` is [S, A]. A row of zeros stops the agent there, with nothing more to earn."""

    def __init__(self, mdp: MDP, policy: Floats) -> None:
        self.mdp = mdp
        outcomes = mdp.outcomes
        first = np.zeros(mdp.n_states + 1, np.uint32)
        target, chance = np.empty_like(outcomes.next_state), np.empty_like(outcomes.probability)
        self.reward = np.empty(mdp.n_states)
        arrows = (outcomes.first, outcomes.next_state, outcomes.probability)
        slot = np.full(mdp.n_states + 2, -1)
        _mix(*arrows, mdp.expected_reward, policy, slot, first, target, chance, self.reward)
        self.graph = Graph(first, target[: first[-1]], chance[: first[-1]], 1)

    @cached_property
    def _outwards(self) -> Ints:
        return self.graph.search_forward(self.graph.mask(self.mdp.starts))

    @cached_property
    def reached(self) -> Bools:
        """The states that an episode can visit."""
        return self.graph.mask(self._outwards)

    @cached_property
    def trapped(self) -> Bools:
        """The states from which the episode never ends."""
        return ~self.graph.leads_to(~self.graph.owners(self.graph.pairs))

    @cached_property
    def loops(self) -> Bools:
        """The states that, once reached, are visited again and again for ever."""
        if not self.trapped.any():
            return self.trapped
        return self.trapped & (closed_classes(self.graph) >= 0)

    @cached_property
    def _earning(self) -> Bools:
        return self.graph.leads_to(self.graph.mask(self.reward != 0))

    @cached_property
    def infinite(self) -> Bools:
        """The states with no finite value: undiscounted, and not sure that rewards dry up."""
        if self.mdp.gamma < 1:
            return np.zeros_like(self._earning)
        return self.graph.leads_to(~self.graph.leads_to(~self._earning))

    def values(self, within: Bools | None = None) -> Floats:
        """[S] The expected discounted return; NaN where it has no finite value.

        Only states `within` are solved for, which must include all that they lead to.
        """
        live = self._earning & ~self.infinite
        values = self._totals(
            self.reward, self.mdp.gamma, live if within is None else live & within
        )
        values[self.infinite[: len(values)]] = np.nan
        return values

    def start_value(self) -> float:
        gamma = self.mdp.gamma
        if gamma < 1 and self.mdp.n_states >= LARGE:
            most = np.abs(self.reward).max() / (1 - gamma)
            live = self.reached & self.graph.owners(self.graph.pairs)
            if (value := self._follow(self.reward, gamma, live, most)) is not None:
                return value
        return self.mdp.from_start(self.values(self.reached))

    def success_rate(self) -> float:
        """The chance of ever reaching a goal."""
        graph = self.graph
        hopeful = graph.leads_to(graph.goal)
        sure = ~graph.leads_to(~hopeful & self.reached)
        entering = graph.expect((sure & hopeful).astype(np.float64))
        live = hopeful & ~sure & self.reached
        chance = self._follow(entering, 1.0, live, most=1.0)
        if chance is None:
            chance = self.mdp.from_start(self._totals(entering, 1.0, live))
        return min(chance + self.mdp.from_start(sure.astype(np.float64)), 1.0)

    def expected_steps(self) -> float:
        """The mean length of an episode; NaN if it may never end."""
        if (self.trapped & self.reached).any():
            return np.nan
        live = self.reached & self.graph.owners(self.graph.pairs)
        return self.mdp.from_start(self._totals(np.ones(self.mdp.n_states), 1.0, live))

    def visits(self) -> Floats:
        """[S] How many actions an episode takes in each state, those at time t counting γ^t."""
        mdp, graph = self.mdp, self.graph
        endless = self.loops & self.reached if mdp.gamma == 1 else np.zeros_like(self.reached)
        live = self.reached & graph.owners(graph.pairs) & ~endless
        start = graph.mask(mdp.starts) / max(1, len(mdp.starts))
        system = Elimination(graph, mdp.gamma, live, mdp.shape, self.reward, keep_lower=True)
        return np.where(endless[: mdp.n_states], np.inf, system.visits(start))

    def _follow(self, gains: Floats, gamma: float, live: Bools, most: float) -> float | None:
        """As `_totals` for the start alone, by following the agent's chances forwards.

        In a large world they may soon drain away, having touched little of it. Returns None if
        they do not. `most` bounds the total from any state.
        """
        graph, order = self.graph, self._outwards[live[self._outwards]]
        if len(order) < LARGE or not most:
            return None
        mass = graph.mask(self.mdp.starts) / len(self.mdp.starts)
        negligible = TOLERANCE / 100 / max(most, 1.0) / len(order)
        total, work = 0.0, 0.0
        while work < len(order) ** 1.5 / 4:
            abandon.check()
            arrows = (graph.first, graph.next_state, graph.probability)
            gained, moved = _push(*arrows, gains, gamma, order, mass, negligible)
            if not moved:
                return total + gained
            total, work = total + gained, work + moved + len(order) / 8
        return None

    def _totals(self, gains: Floats, gamma: float, live: Bools) -> Floats:
        """[S] The discounted sum of gains that each state expects before it leaves `live`."""
        count = np.count_nonzero(live)
        if count == 0:
            return np.zeros_like(gains)
        if count >= LARGE and (swept := self._sweep(gains, gamma, live)) is not None:
            return swept
        return Elimination(self.graph, gamma, live, self.mdp.shape, gains).solution()

    def _sweep(self, gains: Floats, gamma: float, live: Bools) -> Floats | None:
        """As `_totals`, or None if sweeps would take longer than elimination."""
        graph = self.graph
        _, order = graph.search_back(graph.goal, ~live, live)
        order = order[live[order]]
        budget = len(order) ** 0.5 / 2

        def settle(amounts: Floats, threshold: float) -> Floats | None:
            totals = np.zeros(graph.n_states)
            sweeper = Sweeper(graph, amounts, gamma, graph.pairs, order)
            return totals if sweeper.settle(totals, None, threshold, budget) else None

        # The error is at most the threshold times the steps left, so those are bounded first.
        if gamma <= 0.999:
            return settle(gains, TOLERANCE * (1 - gamma))
        steps = settle(np.ones(graph.n_states), 0.5)
        return None if steps is None else settle(gains, TOLERANCE / (2 * steps.max()))


def closed_classes(chain: Graph) -> Ints:
    """[N] A number for each set of states that lead to one another and nowhere else; others, −1."""
    from scipy.sparse import csgraph, csr_array  # slow to import, and seldom needed

    n, source = len(chain.ends), np.repeat(np.arange(chain.n_states), np.diff(chain.first))
    arrows = csr_array((chain.probability, (source, chain.next_state)), shape=(n, n))
    _, group = csgraph.connected_components(arrows, connection="strong")
    has_exit = np.zeros(n, bool)
    has_exit[group[source[group[source] != group[chain.next_state]]]] = True
    return np.where(has_exit[group], -1, group)


@kernel
def _push(
    first: Ints,
    target: Ints,
    chance: Floats,
    gains: Floats,
    gamma: float,
    order: Ints,
    mass: Floats,
    negligible: float,
) -> tuple[float, int]:
    """Move each state's mass one step on. Returns what it gained and how many states had any."""
    gained, moved = 0.0, 0
    for state in order:
        if mass[state] > negligible:
            amount, mass[state] = mass[state], 0.0
            gained, moved = gained + amount * gains[state], moved + 1
            for edge in range(first[state], first[state + 1]):
                mass[target[edge]] += gamma * amount * chance[edge]
    return gained, moved


@kernel
def _mix(
    first: Ints,
    next_state: Ints,
    probability: Floats,
    expected_reward: Floats,
    policy: Floats,
    slot: Ints,
    chain_first: Ints,
    target: Ints,
    chance: Floats,
    reward: Floats,
) -> None:
    """Weigh each state's actions by the policy, with one arrow for each next state."""
    n_states, n_actions = policy.shape
    count = 0
    for state in range(n_states):
        start, reward[state] = count, 0.0
        for action in range(n_actions):
            pair, share = state * n_actions + action, policy[state, action]
            if share > 0:
                reward[state] += share * expected_reward[pair]
                for edge in range(first[pair], first[pair + 1]):
                    following = next_state[edge]
                    if slot[following] < start:
                        slot[following], target[count], chance[count] = count, following, 0.0
                        count += 1
                    chance[slot[following]] += share * probability[edge]
        chain_first[state + 1] = count
