"""A second reading of the world format, cell by cell and in exact fractions, to judge the first.

It shares no code with rlcore. A state is a cell; an episode's end is None.
"""

from fractions import Fraction

STEPS = {
    "up": (-1, 0),
    "right": (0, 1),
    "down": (1, 0),
    "left": (0, -1),
    "up_right": (-1, 1),
    "down_right": (1, 1),
    "down_left": (1, -1),
    "up_left": (-1, -1),
    "stay": (0, 0),
}
KINDS = {"#": "wall", "S": "start", "G": "goal", "H": "pit", "C": "cliff"}
REWARDS = {"goal": 10, "pit": -10, "cliff": -100}


def exact(number):
    return Fraction(str(number))


class Reference:
    def __init__(self, fields):
        self.fields = fields
        self.moves = fields.get("moves", ["up", "right", "down", "left"])
        self.step_reward = fields.get("step_reward", -1)
        self.on_exit = fields.get("terminals_pay") == "on_exit"
        self.symbols = {
            (row, col): symbol
            for row, symbols in enumerate(fields["grid"])
            for col, symbol in enumerate(symbols)
        }
        self.fences = {
            frozenset({(row, col), (row + (side == "down"), col + (side == "right"))})
            for row, col, side in fields.get("fences", [])
        }
        self.starts = [cell for cell in self.symbols if self.kind(cell) == "start"]
        acting = {"floor", "start", "portal", *(("goal", "pit") if self.on_exit else ())}
        self.states = [cell for cell in self.symbols if self.kind(cell) in acting]
        self.table = {
            (cell, move): [each for each in self.outcomes(cell, move) if each[0]]
            for cell in self.states
            for move in self.moves
        }

    def tile(self, cell):
        return self.fields.get("legend", {}).get(self.symbols[cell], {})

    def kind(self, cell):
        if cell not in self.symbols:
            return "wall"
        return self.tile(cell).get("kind", KINDS.get(self.symbols[cell], "floor"))

    def reward(self, cell):
        return exact(self.tile(cell).get("reward", REWARDS.get(self.kind(cell), self.step_reward)))

    def outcomes(self, cell, move):
        """(chance, next state, reward) for one action."""
        if self.kind(cell) in ("goal", "pit"):
            yield 1, None, self.reward(cell)
        elif self.kind(cell) == "portal":
            (exit_,) = (c for c, symbol in self.symbols.items() if symbol == self.tile(cell)["to"])
            yield 1, exit_, self.reward(cell)
        else:
            direction, gusts = self.tile(cell).get("wind", ["up", 0])
            gusts = dict(enumerate(gusts)) if isinstance(gusts, list) else {gusts: 1}
            for heading, chance in self.headings(cell, move):
                for strength, gust in gusts.items():
                    for share, *rest in self.go(cell, heading, STEPS[direction], strength):
                        yield chance * exact(gust) * share, *rest

    def headings(self, cell, move):
        down, right = STEPS[move]
        if self.tile(cell).get("mirrored"):
            down, right = -down, -right
        if self.fields.get("slip_to") == "others":
            astray = [STEPS[m] for m in self.moves if STEPS[m] not in ((down, right), (0, 0))]
        else:
            astray = [(right, -down), (-right, down)]
        slip = exact(self.tile(cell).get("slip", self.fields.get("slip", 0)))
        if move == "stay" or not astray:
            return [((down, right), 1)]
        return [((down, right), 1 - slip), *((each, slip / len(astray)) for each in astray)]

    def go(self, cell, heading, wind, strength):
        if strength and heading[0] * wind[0] + heading[1] * wind[1] < 0:
            heading, strength = add(heading, wind), strength - 1
        blocked = not self.is_clear(cell, heading)
        end = cell if blocked else add(cell, heading)
        for _ in range(strength):
            end = add(end, wind) if self.is_clear(end, wind) else end
        kind, bump = self.kind(end), self.fields.get("bump_reward")
        if blocked and end == cell and bump is not None:
            return [(1, end, exact(bump))]
        if kind == "cliff":
            backs = self.starts or [cell]
            return [(Fraction(1, len(backs)), start, self.reward(end)) for start in backs]
        if kind == "portal" or (kind in ("goal", "pit") and self.on_exit):
            return [(1, end, exact(self.step_reward))]
        return [(1, None if kind in ("goal", "pit") else end, self.reward(end))]

    def is_clear(self, cell, step):
        if all(step):
            parts = (step[0], 0), (0, step[1])
            return all(
                self.is_clear(cell, one) and self.is_clear(add(cell, one), other)
                for one, other in (parts, parts[::-1])
            )
        there = add(cell, step)
        return self.kind(there) != "wall" and frozenset({cell, there}) not in self.fences

    def q(self, values, gamma, state, move):
        return sum(p * (r + gamma * values.get(to, 0)) for p, to, r in self.table[state, move])

    def evaluate(self, policy, gamma):
        """Solve (I − γP) v = r densely. `policy` maps a state to {move: chance}."""
        index, n = {state: i for i, state in enumerate(self.states)}, len(self.states)
        rows = [[Fraction(i == j) for j in range(n + 1)] for i in range(n)]
        for state, row in zip(self.states, rows, strict=True):
            for move, share in policy[state].items():
                for chance, to, reward in self.table[state, move]:
                    row[n] += share * chance * reward
                    if to is not None:
                        row[index[to]] -= gamma * share * chance
        for i, pivot in enumerate(rows):
            for row in rows:
                if row is not pivot and (factor := row[i] / pivot[i]):
                    row[:] = [a - factor * b for a, b in zip(row, pivot, strict=True)]
        return {state: rows[i][n] / rows[i][i] for state, i in index.items()}

    def optimal_values(self, gamma):
        choice = dict.fromkeys(self.states, self.moves[0])
        while True:
            values = self.evaluate({state: {move: 1} for state, move in choice.items()}, gamma)
            before = dict(choice)
            for state in self.states:
                best = max(self.moves, key=lambda move: self.q(values, gamma, state, move))
                if self.q(values, gamma, state, best) > values[state]:
                    choice[state] = best
            if choice == before:
                return values


def add(cell, step):
    return cell[0] + step[0], cell[1] + step[1]
