"""What is surprising about a world, in plain words."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from rlcore.arrays import Bools
from rlcore.exact.chain import Chain
from rlcore.exact.graph import FAR
from rlcore.exact.optimal import NOISE, Optimum
from rlcore.mdp.keys import keys_in
from rlcore.worlds.moves import Cell, in_words

MAX_CELLS = 1000
RARELY, MOSTLY = 0.5, 0.9
HIDDEN = 1e-6  # a goal discounted to less than this share of its reward

Code = Literal[
    "no_start",
    "no_way_to_goal",
    "paying_loop",
    "never_ends",
    "pit_beats_goal",
    "rarely_arrives",
    "discount_hides_goal",
    "idle_sensor_noise",
]


@dataclass(frozen=True)
class Diagnostic:
    code: Code
    message: str
    cells: list[Cell]  # the first 1,000 that it concerns


def diagnose(optimum: Optimum, chain: Chain, success_rate: float) -> list[Diagnostic]:
    """`chain` and `success_rate` are those of the optimal policy."""
    findings, world = _Examination(optimum, chain, success_rate).findings(), optimum.mdp.world
    if world.sensor_noise and world.observation != "walls":
        message = 'Sensor noise does nothing unless the agent sees "walls". Set the observation.'
        findings.append(Diagnostic("idle_sensor_noise", message, []))
    return findings


class _Examination:
    def __init__(self, optimum: Optimum, chain: Chain, success_rate: float) -> None:
        self.optimum, self.chain, self.success_rate = optimum, chain, success_rate
        self.mdp, self.graph = optimum.mdp, optimum.graph
        self.distance = self.graph.search_back(self.graph.goal)[0]
        self.starts, self.goals = self.graph.mask(self.mdp.starts), self.mdp.cells_of("goal")

    def findings(self) -> list[Diagnostic]:
        structural = (self.no_start(), self.no_way_to_goal(), self.unbounded_loop())
        if found := [finding for finding in structural if finding]:
            return found
        if not self.goals.any():
            return []
        # Each of these explains why the best policy misses the goal; the first to hold is enough.
        reasons = (
            self.never_ends,
            self.tempting_loop,
            self.pit_beats_goal,
            self.discount_hides_goal,
            self.rarely_arrives,
        )
        return next(([finding] for reason in reasons if (finding := reason())), [])

    def no_start(self) -> Diagnostic | None:
        if self.starts.any():
            return None
        return Diagnostic("no_start", "There is no start. Add one before training.", [])

    def no_way_to_goal(self) -> Diagnostic | None:
        if not self.goals.any():
            if (self.mdp.expected_reward > 0).any():  # a task with no end, on purpose
                return None
            return Diagnostic("no_way_to_goal", "There is no goal, and nothing else pays.", [])
        cut_off = self.starts & (self.distance == FAR)
        if not cut_off.any():
            return None
        message = f"No way leads from the start at {self._place(cut_off)} to a goal."
        if color := self._missing_key(cut_off):
            message += f" No {color} key can be reached, so doors of that colour stay shut."
        return self._finding("no_way_to_goal", message, cut_off | self.graph.mask(self.goals))

    def _missing_key(self, starts: Bools) -> str | None:
        tiles = self.mdp.world.tiles().values()
        if not (doors := {str(tile.color) for tile in tiles if tile.kind == "door"}):
            return None
        layers = self.graph.search_forward(starts) // self.mdp.n_cells
        held = np.bitwise_or.reduce(layers[layers < self.mdp.n_states // self.mdp.n_cells])
        return min(doors.difference(keys_in(self.mdp.key_colors, int(held))), default=None)

    def unbounded_loop(self) -> Diagnostic | None:
        if not self.optimum.finite.paying.any():
            return None
        loop = self.graph.owners(self.optimum.finite.paying)
        message = (
            f"A loop through {self._place(loop)} pays for ever, so with γ = 1 no value is finite "
            "where it can be reached. Lower its reward, or set γ below 1."
        )
        return self._finding("paying_loop", message, loop)

    def never_ends(self) -> Diagnostic | None:
        if np.isfinite(self.optimum.values[self.mdp.starts]).all():
            return None
        traps = self.chain.loops & self.chain.reached
        message = (
            f"Whatever it does, the agent may be trapped for ever, as at {self._place(traps)}, so "
            "with γ = 1 the start has no finite value. Open a way out, or set γ below 1."
        )
        return self._finding("never_ends", message, traps)

    def tempting_loop(self) -> Diagnostic | None:
        if self.success_rate >= MOSTLY:
            return None
        loop = self.chain.loops & self.chain.reached & self.graph.mask(self.optimum.values > 0)
        if not (loop & self.graph.mask(self.chain.reward > 0)).any():
            return None
        message = (
            f"A loop through {self._place(loop)} pays for ever, and the best policy would rather "
            "stay on it than reach a goal. Lower its reward, or raise the goal's."
        )
        return self._finding("paying_loop", message, loop)

    def pit_beats_goal(self) -> Diagnostic | None:
        if self.success_rate >= MOSTLY or not (pits := self._welcome_pits()).any():
            return None
        message = (
            f"Ending in the pit at {self._place(pits)} beats reaching the goal, so the best policy "
            "jumps in. Make pits cost more or steps cost less, or raise the goal's reward."
        )
        return self._finding("pit_beats_goal", message, pits)

    def _welcome_pits(self) -> Bools:
        """Pits that the best policy heads for, where falling in is as good as anything else."""
        mdp, optimum = self.mdp, self.optimum
        states = np.flatnonzero(self.chain.reached & (self.distance < FAR))
        states = states[states < mdp.n_states]
        states = states[~optimum.actions[states].all(axis=1)]
        aimed_at, value = mdp.intended[states], optimum.values[states, None]
        is_pit = mdp.cells_of("pit")
        if mdp.world.terminals_pay == "on_exit":
            payoff = mdp.world.step_reward + mdp.gamma * optimum.values
        else:
            payoff, falls = np.zeros(mdp.n_states), mdp.outcomes.next_state > mdp.n_states
            payoff[mdp.outcomes.landed[falls]] = mdp.outcomes.reward[falls]
        welcome = is_pit[aimed_at] & (payoff[aimed_at] >= value - NOISE * np.abs(value))
        return self.graph.mask(aimed_at[welcome & (optimum.policy[states] > 0)])

    def discount_hides_goal(self) -> Diagnostic | None:
        mdp = self.mdp
        moves = int(self.distance[mdp.starts].max())
        if mdp.gamma == 1 or moves == 1:
            return None
        # On ice the goal is farther than its distance says; then nothing near the start matters.
        nearby = mdp.intended[mdp.starts]
        could_matter = mdp.n_actions > 1 and np.ptp(mdp.outcomes.reward) > 0
        is_flat = could_matter and self.optimum.actions[nearby].all() and mdp.acts[nearby].all()
        if mdp.gamma ** (moves - 1) >= HIDDEN and not is_flat:
            return None
        message = (
            f"The goal is at least {moves:,} moves away, and a discount of {mdp.gamma:g} hides it: "
            "from the start, heading there is worth next to nothing. Raise γ."
        )
        return self._finding(
            "discount_hides_goal", message, self.starts | self.graph.mask(self.goals)
        )

    def rarely_arrives(self) -> Diagnostic | None:
        if self.success_rate >= RARELY:
            return None
        mdp, reached = self.mdp, self.chain.reached
        stuck = self.chain.loops & reached
        beside = self.graph.mask(mdp.intended[reached[: mdp.n_states]].ravel())
        pits = beside & self.graph.mask(mdp.cells_of("pit"))
        if stuck.any():
            cause = f"It can do no better than stay around {self._place(stuck)} for ever."
        else:
            cause = "The other episodes end in pits: try less slip, or a wider way past them."
        message = f"Even the best policy arrives only {self.success_rate:.0%} of the time. {cause}"
        return self._finding("rarely_arrives", message, stuck if stuck.any() else pits)

    def _finding(self, code: Code, message: str, states: Bools) -> Diagnostic:
        mdp = self.mdp
        in_any_layer = states[: mdp.n_states].reshape(-1, mdp.n_cells).any(axis=0)
        cells = np.flatnonzero(in_any_layer)[:MAX_CELLS]
        return Diagnostic(code, message, [mdp.cell(cell) for cell in cells])

    def _place(self, states: Bools) -> str:
        return in_words(self.mdp.cell(int(states.argmax())))
