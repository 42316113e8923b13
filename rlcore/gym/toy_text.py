"""The transitions as Gymnasium's toy-text environments offer them: `P[state][action]`."""

from collections.abc import Iterator, Mapping
from operator import index

from rlcore.mdp.model import MDP

Transition = tuple[float, int, float, bool]  # probability, next state, mean reward, terminated
Row = dict[int, list[Transition]]

MAX_EAGER_OUTCOMES = 200_000


def transitions(mdp: MDP) -> Mapping[int, Row]:
    """A plain dict; for a large world, a mapping that makes each row when it is asked for."""
    rows = _Rows(mdp)
    size = len(mdp.outcomes.probability) + mdp.n_states
    return dict(rows) if size <= MAX_EAGER_OUTCOMES else rows


class _Rows(Mapping[int, Row]):
    def __init__(self, mdp: MDP) -> None:
        self._mdp = mdp

    def __len__(self) -> int:
        return self._mdp.n_states

    def __iter__(self) -> Iterator[int]:
        return iter(range(len(self)))

    def __getitem__(self, state: int) -> Row:
        if not (hasattr(state, "__index__") and 0 <= state < len(self)):
            raise KeyError(state)
        return {
            action: self._outcomes(index(state), action) for action in range(self._mdp.n_actions)
        }

    def _outcomes(self, state: int, action: int) -> list[Transition]:
        mdp, outcomes = self._mdp, self._mdp.outcomes
        if not mdp.acts[state]:  # as FrozenLake has its holes
            return [(1.0, state, 0.0, True)]
        pair = state * mdp.n_actions + action
        span = slice(outcomes.first[pair], outcomes.first[pair + 1])
        columns = outcomes.probability, outcomes.next_state, outcomes.landed, outcomes.reward
        return [
            (chance, landed if (ends := following >= mdp.n_states) else following, reward, ends)
            for chance, following, landed, reward in zip(
                *(column[span].tolist() for column in columns), strict=True
            )
        ]
