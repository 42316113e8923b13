"""Random small worlds, as the fields of a world file."""

from hypothesis import strategies as st

from tests.reference import STEPS

DIRECTIONS = ["up", "right", "down", "left"]
GAMMAS = st.sampled_from([0, 0.3, 0.9, 0.99, 0.9999, 0.999999, 1, 1, 1])
SLIPS = st.sampled_from([0, 0, 0.1, 0.5, 1])
# No short loop of these adds up to exactly 0, which at γ = 1 would have no value either way.
STEP_REWARDS = st.sampled_from([-1, -1, 0, -0.0413])
TILE_REWARDS = st.sampled_from([0, 0.7319, 2.1773, -3.0571])
WINDS = st.tuples(
    st.sampled_from(DIRECTIONS), st.sampled_from([0, 1, 2, [0.5, 0.5], [0.2, 0, 0.8]])
).map(list)
MOVE_SETS = st.one_of(
    st.just(DIRECTIONS), st.lists(st.sampled_from(list(STEPS)), min_size=1, max_size=5, unique=True)
)


@st.composite
def worlds(draw, gammas=GAMMAS, side=4, with_start=False):
    rows, cols = draw(st.integers(1, side)), draw(st.integers(2, side))
    size = rows * cols
    cells = draw(st.lists(st.sampled_from("......##SGGHC~wmr"), min_size=size, max_size=size))
    first, second, *others = draw(st.permutations(range(size)))
    if others and draw(st.booleans()):
        cells[second], cells[others[0]] = "P", "p"
    if with_start or draw(st.booleans()):
        cells[first] = "S"
    fence = st.tuples(
        st.integers(0, rows - 1), st.integers(0, cols - 1), st.sampled_from(["right", "down"])
    )
    return {
        "grid": ["".join(cells[row * cols : (row + 1) * cols]) for row in range(rows)],
        "legend": {
            "~": {"slip": draw(SLIPS)},
            "w": {"wind": draw(WINDS)},
            "m": {"mirrored": True},
            "r": {"reward": draw(TILE_REWARDS)},
            "P": {"kind": "portal", "to": "p", "reward": draw(TILE_REWARDS)},
            "p": {},
        },
        "fences": draw(st.lists(fence.map(list), max_size=3)),
        "moves": draw(MOVE_SETS),
        "step_reward": draw(STEP_REWARDS),
        "bump_reward": draw(st.sampled_from([None, None, -5, 0])),
        "slip": draw(SLIPS),
        "slip_to": draw(st.sampled_from(["sides", "others"])),
        "terminals_pay": draw(st.sampled_from(["on_entry", "on_exit"])),
        "gamma": draw(gammas),
    }
