"""An algorithm in a world, and the library's answers, which every other interface must give."""

import itertools
from dataclasses import dataclass
from functools import cached_property

import rlcore
from gridlab.encoding import to_json
from rlcore.agents.registry import ALGORITHMS
from rlcore.experiments.plan import MAX_ENTRIES
from rlcore.runs.kinds import start_run
from rlcore.runs.spec import Wish, resolve
from tests.api.client import strict_json
from tests.contract.worlds import COMBINED, SINGLE
from tests.running import brisk, taken_by

STEPS = 40  # two updates of a deep method, and all of a world's own changes
RETUNED, EDITED, PAST = 9, 21, 17  # the steps of the live edits, and one between them
WORLDS = SINGLE | COMBINED
_RETUNING = {"horizon": 5, "alpha": 0.3, "in_place": True, "learning_rate": 0.01}


def plain(content):
    return strict_json(to_json(content))


@dataclass(frozen=True)
class Pairing:
    algorithm: str
    feature: str

    def __str__(self):
        return f"{self.algorithm} in {self.feature}"

    @property
    def world(self):
        return WORLDS[self.feature]

    @property
    def entry(self):
        # The buffer overflows, and a search can try each of nine moves.
        sizes = taken_by(self.algorithm, {"buffer_size": 24, "simulations": 9})
        return {"algorithm": self.algorithm, "params": brisk(self.algorithm) | sizes}

    @property
    def request(self):
        return self.entry | {"world": self.world, "seed": 0, "steps": STEPS}

    @cached_property
    def events(self):
        """New settings, then new rules, with a steered move if it makes moves."""
        params = taken_by(self.algorithm, _RETUNING) or {"epsilon": 0.5}
        world = rlcore.load(self.world, slip=0.25, fences=[[0, 0, "down"]])
        events = [
            {"type": "set_params", "step": RETUNED, "params": params},
            {"type": "set_world", "step": EDITED, "world": plain(world)},
        ]
        if ALGORITHMS[self.algorithm].step == "move":
            events.append({"type": "action", "step": EDITED, "action": world.moves[-1]})
        return events

    @property
    def reason_to_refuse(self):
        """Words of it. Any pairing that has none must work."""
        world = rlcore.load(self.world)
        if not world.has_start():
            return "no start"
        return "qmdp" if world.is_hidden and self.algorithm == "mcts" else None

    @cached_property
    def refusal(self):
        """The error that comes before any step is made, if one does."""
        try:
            self.train(steps=0)
        except rlcore.InputError as error:
            return error
        return None

    def train(self, steps=STEPS, events=()):
        params = self.entry["params"]
        return rlcore.train(
            self.world, self.algorithm, seed=0, steps=steps, events=events, **params
        )

    def begin(self):
        """The run with its events, at step 0."""
        solution = rlcore.solve(self.world)
        wish = Wish(**self.entry, seed=0, steps=STEPS, events=self.events)
        return start_run(solution, resolve(solution.mdp, wish))

    def assert_is_seed(self, summary):
        """That a study's summary of seed 0, as JSON, is of this run."""
        result = self.train()
        expected = {"status": "finished", "steps": result.steps, "episodes": result.episodes}
        expected |= {"policy_value": result.grade.policy_value, "optimal": result.grade.optimal}
        assert {name: summary[name] for name in expected} == plain(expected), self


def _covering():
    """Each algorithm takes the next combined world that it can run in."""
    features = itertools.cycle(COMBINED)
    for algorithm in ALGORITHMS:
        pairings = (Pairing(algorithm, feature) for feature in features)
        yield next(pairing for pairing in pairings if not pairing.reason_to_refuse)


COVERING = list(_covering())
ONE_A_FAMILY = list({ALGORITHMS[each.algorithm].family: each for each in COVERING[::-1]}.values())
REFUSED = [Pairing("mcts", "fog"), Pairing("sarsa", "no start")]


def studies(pairings):
    """In groups that one study can hold. Beside methods that move, the others get no budget."""
    for moves in (True, False):
        alike = [each for each in pairings if (ALGORITHMS[each.algorithm].step == "move") == moves]
        yield from itertools.batched(alike, MAX_ENTRIES, strict=False)
