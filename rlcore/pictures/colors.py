"""The colours of the page's light theme."""

import numpy as np

from rlcore.arrays import Floats

BACKGROUND, CARD, TEXT, MUTED, LINE = "#f5f6f8", "#ffffff", "#1c2330", "#586274", "#e1e5eb"
GOOD, BAD, WRONG, PORTAL, FROST = "#1763b0", "#ad4e08", "#b0186f", "#6b3fc9", "#1583a8"
FLOOR, WALL, ICE, CLIFF, CRAGS = "#e6e9ee", "#39414f", "#d5edf5", "#7c3a0a", "#f0b27a"
AGENT, FENCE, GOAL_DOT = "#ffc933", "#2b323f", "#0b3f78"
KEYS = {"gold": "#f2b824", "blue": "#4d9bf0", "green": "#45b86b", "red": "#ec5f57"}
# For keys whose colour has a name that nobody knows.
SPARE_KEYS = ("#0f8b8d", "#c2410c", "#7c3aed", "#64748b")

GOOD_RAMP = ("#f0efed", "#8db7e0", "#1763b0")
DIVERGING_RAMP = ("#e0801f", "#f3c493", *GOOD_RAMP)

_INK_SWITCH = 0.179  # the luminance at which black and white have the same contrast


def rgb(color: str) -> Floats:
    """[3] From 0 to 1."""
    return np.array([channel / 255 for channel in bytes.fromhex(color[1:])])


def ink_on(fills: Floats) -> Floats:
    """[..., 3] Black or white, whichever can be read on each fill."""
    luminance = ((fills + 0.055) / 1.055) ** 2.4 @ np.array([0.2126, 0.7152, 0.0722])
    return np.where(luminance[..., None] > _INK_SWITCH, np.zeros(3), np.ones(3))
