"""DQN, and three settings of it."""

from functools import partial
from typing import Any, Self

from rlcore.agents.algorithm import Chart, Layer
from rlcore.agents.deep.about import curiosity, defaults
from rlcore.agents.deep.about.family import COVERAGE, deep, learner
from rlcore.agents.deep.about.params import ReplayParams, amount, check_size, count
from rlcore.agents.journal import Working
from rlcore.agents.schedules import Rate
from rlcore.agents.settings import Outline, epsilon_setting, setting
from rlcore.validation import InputError

_SWITCHES = {
    "double": ("Double", "The network picks the next action, and its older copy values it."),
    "dueling": ("Dueling", "Learn a cell's value and its actions' advantages separately."),
    "prioritized": ("Prioritized replay", "Replay surprising moves more often."),
    "distributional": ("Distributional (C51)", "Learn the chance of each return, not their mean."),
    "noisy": ("Noisy nets", "Explore by learned noise on the last layer's weights."),
}
_PRIORITIZED: dict[str, Any] = {"only_with": {"prioritized": [True]}}
_DISTRIBUTIONAL: dict[str, Any] = {"only_with": {"distributional": [True]}, "live": False}


def _switch(name: str, default: bool) -> Any:
    return setting(
        "boolean", *_SWITCHES[name], default=default, primary=True, live=name == "double"
    )


def _steps(default: Any = ...) -> Any:
    help = "Rewards summed before it trusts an estimate. It stops early at a move that is not best."
    return count("Steps ahead", help, 32, symbol="n", default=default, primary=True)


class DQNParams(curiosity.CuriousParams, ReplayParams):
    epsilon: Rate = epsilon_setting()
    double: bool = _switch("double", False)
    dueling: bool = _switch("dueling", False)
    prioritized: bool = _switch("prioritized", False)
    distributional: bool = _switch("distributional", False)
    noisy: bool = _switch("noisy", False)
    n: int = _steps()
    priority_exponent: float = amount(
        "Favour for surprise",
        "A move is drawn in proportion to its error to this power.",
        "ω",
        0,
        1,
        default=0.5,
        live=False,
        **_PRIORITIZED,
    )
    weight_exponent: float = amount(
        "Correction",
        "How much of that favour its weights undo, at first. It rises to 1 as the run settles.",
        "β",
        0,
        1,
        default=0.5,
        **_PRIORITIZED,
    )
    atoms: int = count("Atoms", "Returns told apart.", 201, least=2, default=51, **_DISTRIBUTIONAL)
    v_min: float = amount(
        "Lowest return", "Any lower one counts as this.", None, -1e15, 1e15, **_DISTRIBUTIONAL
    )
    v_max: float = amount(
        "Highest return", "Any higher one counts as this.", None, -1e15, 1e15, **_DISTRIBUTIONAL
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        usual = defaults.dqn(world, cls.model_fields["distributional"].default)
        is_fixed = not cls.model_fields["n"].is_required()
        return usual if is_fixed else usual | {"n": defaults.steps_ahead(world)}

    @classmethod
    def resolve(cls, given: dict[str, Any], world: Outline) -> Self:
        """Defaults follow the switches. Whoever gives ε gets no other way of exploring unasked."""
        usual = defaults.dqn(world, super().resolve(given, world).distributional)
        usual["exploring_starts"] &= "epsilon" not in given and not curiosity.is_asked(given)
        return super().resolve(usual | given, world)

    def check(self, world: Outline) -> None:
        super().check(world)
        if not self.distributional:
            return
        check_size(world, world.n_actions * self.atoms, "atoms")
        if self.v_max - self.v_min <= 1e-4 * max(abs(self.v_min), abs(self.v_max), 1e-9):
            raise InputError(
                f"v_min, {self.v_min:g}, must be well below v_max, {self.v_max:g}", ("params",)
            )


class DoubleParams(DQNParams):
    double: bool = _switch("double", True)


class DuelingParams(DQNParams):
    dueling: bool = _switch("dueling", True)


class RainbowParams(DoubleParams, DuelingParams):
    dueling: bool = _switch("dueling", True)
    prioritized: bool = _switch("prioritized", True)
    distributional: bool = _switch("distributional", True)
    noisy: bool = _switch("noisy", True)
    n: int = _steps(3)


def working(params: DQNParams) -> list[Working]:
    reward, discount = ("r", "γ") if params.n == 1 else ("Σ γᵏ r", "γⁿ")
    future = "Q⁻(s′, argmax Q)" if params.double else "max Q⁻(s′, ·)"
    loss = Working("loss", "Loss", "L", "error ^ 2")
    if params.distributional:
        loss = Working("loss", "Loss: KL from the target", "L")
    lines = [
        Working("reward", "Reward", reward, is_shown=False),
        Working("discount", "Discount", discount, is_shown=False),
        Working("q", "The network's estimate", "Q(s, a)", place="pair"),
        Working("future", "The target network's, next", future, place="next"),
        Working("target", "Target", "y", "reward + discount * future"),
        Working("error", "TD error", "δ", "target - q"),
        loss,
    ]
    weighted = [
        Working("weight", "Importance weight", "w", is_shown=False),
        Working("weighted", "Weighted loss", "w L", "weight * loss"),
    ]
    return curiosity.with_bonus(lines + weighted * params.prioritized, params)


_variant = partial(
    deep,
    family="Deep value",
    build=partial(learner, "dqn.DQN"),
    default_steps=defaults.DQN.steps,
    work=lambda p: defaults.replay_work(p, 1 + p.distributional),
    working=working,
    estimates="policy",
    metrics={"epsilon": "Exploration now"} | curiosity.METRICS,
    charts={
        **curiosity.CHARTS,
        "loss": Chart("Loss", "How far a batch is from its targets", ("loss",), log=True),
    },
    layers={
        "coverage": COVERAGE,
        "priority": Layer(
            "Priority", "How often such a move is replayed; 1 is the average", **_PRIORITIZED
        ),
        **curiosity.LAYERS,
    },
    advice="Its policy is still short of the best. Give it more steps, and more steps to settle.",
)

DQN = _variant(
    id="dqn",
    name="DQN",
    summary="Q-learning with a neural network, steadied by replay and a target network.",
    rule="loss = (r + γ max Q⁻(s′, ·) − Q(s, a))²",
    source="Mnih et al. (2015)",
    params=DQNParams,
)
DOUBLE = _variant(
    id="double_dqn",
    name="Double DQN",
    summary="DQN in which one network chooses and the other judges, so that it overrates less.",
    rule="loss = (r + γ Q⁻(s′, argmax Q(s′, ·)) − Q(s, a))²",
    source="van Hasselt, Guez & Silver (2016)",
    params=DoubleParams,
)
DUELING = _variant(
    id="dueling_dqn",
    name="Dueling DQN",
    summary="DQN that learns how good a cell is apart from which action is best there.",
    rule="Q(s, a) = V(s) + A(s, a) − mean A(s, ·)",
    source="Wang et al. (2016)",
    params=DuelingParams,
)
RAINBOW = _variant(
    id="rainbow",
    name="Rainbow",
    summary="DQN with all six of its improvements switched on.",
    rule="loss = KL(Σ γᵏ r + γⁿ Z⁻(s′, argmax Q(s′, ·)) ‖ Z(s, a))",
    source="Hessel et al. (2018)",
    params=RainbowParams,
)
