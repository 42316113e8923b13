"""The World model: a grid of symbols, a legend and the rules of movement."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from rlcore.pictured import Pictured
from rlcore.validation import InputError, Strict, unknown
from rlcore.worlds.moves import Cell, Move, in_words
from rlcore.worlds.presets import PRESETS
from rlcore.worlds.tiles import DEFAULT_KINDS, MAX_COLORS, Chance, LegendEntry, Reward, Symbol, Tile

MAX_SIDE = 1024
MAX_SYMBOLS = 1024
MAX_CHANGES = 100
MAX_EPISODE_STEPS = 10**9

Fence = tuple[int, int, Literal["right", "down"]]
Row = Annotated[str, Field(min_length=1, max_length=MAX_SIDE)]


class Change(Strict):
    at_step: int = Field(ge=1, le=10**15, description="The grid changes after so many steps")
    grid: list[Row] = Field(min_length=1, max_length=MAX_SIDE, description="Of the same size")


class World(Strict, Pictured):
    """A gridworld. Give `grid`, or a `preset` and the fields to vary."""

    format: Literal[1] = 1
    name: str = Field("", max_length=200)
    description: str = Field("", max_length=5000)
    grid: list[Row] = Field(
        min_length=1, max_length=MAX_SIDE, description="Rows of equal length, one symbol a cell"
    )
    legend: dict[Symbol, LegendEntry] = Field(
        {}, max_length=MAX_SYMBOLS, description="Symbol to tile, over the defaults . # S G H C"
    )
    fences: list[Fence] = Field([], max_length=2 * MAX_SIDE**2, description="Thin walls")
    moves: list[Move] = Field(
        ["up", "right", "down", "left"], min_length=1, description="The actions, in this order"
    )
    step_reward: Reward = Field(-1.0, description="Paid on a move that nothing else pays for")
    bump_reward: Reward | None = Field(None, description="If set, paid for a blocked move")
    slip: Chance = Field(0.0, description="Chance that a move goes astray")
    slip_to: Literal["sides", "others"] = "sides"
    terminals_pay: Literal["on_entry", "on_exit"] = "on_entry"
    gamma: Chance = Field(0.99, description="The discount")
    max_steps: int | None = Field(
        None,
        ge=1,
        le=MAX_EPISODE_STEPS,
        description="Cuts an episode short; by default 20 an open cell, at least 200",
    )
    changes: list[Change] = Field([], max_length=MAX_CHANGES, description="Later grids, in order")
    observation: Literal["cell", "walls", "none"] = Field(
        "cell", description="What the agent sees: its cell, the walls on its four sides, or nothing"
    )
    sensor_noise: Chance = Field(0.0, description="Chance that each of those four reads wrongly")

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cols(self) -> int:
        return len(self.grid[0])

    @property
    def is_hidden(self) -> bool:
        """Whether the agent has only partial sight of its state."""
        return self.observation != "cell"

    def tiles(self) -> dict[str, Tile]:
        """The tile of each symbol that the grid uses."""
        cells = "".join(self.grid)
        entries = dict.fromkeys(DEFAULT_KINDS, LegendEntry()) | self.legend
        return {
            symbol: entry.resolve(symbol, self.step_reward)
            for symbol, entry in sorted(entries.items())
            if symbol in cells
        }

    def key_colors(self) -> list[str]:
        """The colours that have a key in the grid."""
        if all(entry.kind != "key" for entry in self.legend.values()):
            return []
        return sorted({str(tile.color) for tile in self.tiles().values() if tile.kind == "key"})

    @property
    def n_states(self) -> int:
        """One for each cell and each set of keys held."""
        return self.rows * self.cols << len(self.key_colors())

    def at(self, step: int) -> Self:
        """The world once a run has made so many steps, with only the changes yet to come."""
        if not (made := sum(change.at_step <= step for change in self.changes)):
            return self
        return self.model_copy(
            update={"grid": self.changes[made - 1].grid, "changes": self.changes[made:]}
        )

    def mismatch(self, other: World) -> str | None:
        """What keeps a table learned here from fitting the other world, if anything."""
        if (self.rows, self.cols) != (other.rows, other.cols):
            return "the size"
        if self.moves != other.moves:
            return "the moves"
        if self.observation != other.observation:
            return "what the agent sees"
        return None if self.key_colors() == other.key_colors() else "the colours that have keys"

    def find(self, symbol: str) -> Cell:
        """The first cell that holds a symbol."""
        return divmod("".join(self.grid).index(symbol), self.cols)

    @model_validator(mode="before")
    @classmethod
    def _expand_preset(cls, data: Any) -> Any:
        if not isinstance(data, Mapping) or "preset" not in data:
            return data
        changes = dict(data)
        name = changes.pop("preset")
        if not isinstance(name, str) or name not in PRESETS:
            raise InputError(unknown("preset", name, PRESETS))
        return vary(PRESETS[name].fields(), changes)

    @field_validator("moves")
    @classmethod
    def _check_moves(cls, moves: list[Move]) -> list[Move]:
        for index, move in enumerate(moves):
            if move in moves[:index]:
                raise InputError(f"{move!r} is listed twice")
        return moves

    @model_validator(mode="after")
    def _check_layout(self) -> Self:
        self._check_cells()
        self._check_fences()
        for index in range(len(self.changes)):
            try:
                self._check_change(index)
            except InputError as error:
                raise InputError(error.message, ("changes", index, *error.location)) from None
        return self

    def _check_cells(self) -> None:
        self._check_grid()
        self._check_portals()
        self._check_colors()

    def _check_change(self, index: int) -> None:
        change = self.changes[index]
        if index and change.at_step <= self.changes[index - 1].at_step:
            raise InputError("each change must come after the one before", ("at_step",))
        later = self.model_copy(update={"grid": change.grid})
        later._check_cells()
        if fault := self.mismatch(later):
            raise InputError(f"{fault} cannot change", ("grid",))

    def has_start(self) -> bool:
        return any(tile.kind == "start" for tile in self.tiles().values())

    def _check_grid(self) -> None:
        defined = dict.fromkeys(map(ord, [*DEFAULT_KINDS, *self.legend]))
        for row, symbols in enumerate(self.grid):
            if len(symbols) != self.cols:
                message = f"row {row} has {len(symbols)} cells, but row 0 has {self.cols}"
                raise InputError(message, ("grid", row))
            if undefined := symbols.translate(defined):
                place = in_words((row, symbols.index(undefined[0])))
                message = f"the symbol {undefined[0]!r} at {place} is not in the legend"
                raise InputError(message, ("grid", row))

    def _check_fences(self) -> None:
        rows, cols = self.rows, self.cols
        for index, (row, col, _) in enumerate(self.fences):
            if not (0 <= row < rows and 0 <= col < cols):
                message = f"{in_words((row, col))} is outside the grid of {rows} x {cols}"
                raise InputError(message, ("fences", index))

    def _check_portals(self) -> None:
        tiles, cells = self.tiles(), "".join(self.grid)
        for symbol, tile in tiles.items():
            if fault := _portal_fault(tile, tiles, cells):
                raise InputError(fault, ("legend", symbol, "to"))

    def _check_colors(self) -> None:
        colors = set()
        for symbol, tile in self.tiles().items():
            if tile.color is None:
                continue
            colors.add(tile.color)
            if tile.kind not in ("key", "door"):
                fault = 'only a tile of kind "key" or "door" has a colour'
            elif len(colors) > MAX_COLORS:
                fault = f"keys and doors come in at most {MAX_COLORS} colours; this is one more"
            else:
                continue
            raise InputError(fault, ("legend", symbol, "color"))


def _portal_fault(tile: Tile, tiles: Mapping[str, Tile], cells: str) -> str | None:
    if tile.kind != "portal":
        return None if tile.to is None else 'only a tile of kind "portal" leads anywhere'
    if tile.to is None:
        return "a portal needs the symbol of the cell that it jumps to"
    if (count := cells.count(tile.to)) != 1:
        return f"the exit {tile.to!r} must be in the grid once, not {count} times"
    if (kind := tiles[tile.to].kind) not in ("floor", "start"):
        return f"the exit {tile.to!r} must be a floor or start cell, not a {kind}"
    return None


def vary(fields: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Lay changes over a world's fields. Legends merge symbol by symbol and field by field."""
    varied = dict(fields)
    for key, change in changes.items():
        nested = isinstance(change, Mapping) and isinstance(fields.get(key), Mapping)
        varied[key] = vary(fields[key], change) if nested else change
    return varied
