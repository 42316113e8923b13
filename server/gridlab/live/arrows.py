"""A policy as the page draws it: a byte for the length of each arrow."""

import numpy as np
from numpy.typing import NDArray

from rlcore.arrays import Bools, Floats
from rlcore.mdp.model import MDP
from rlcore.mdp.tables import row_any
from rlcore.runs.snapshot import Snapshot


def arrow_lengths(mdp: MDP, policy: Floats, preferred: Bools) -> NDArray[np.uint8]:
    """Probabilities out of 255, in the cells that prefer anything."""
    lengths = (policy * 255 + 0.5).astype(np.uint8)
    lengths[~row_any(preferred)] = 0
    return mdp.shaped(lengths)


def preferred_arrows(snapshot: Snapshot) -> NDArray[np.uint8]:
    return arrow_lengths(snapshot.mdp, snapshot.capture.tables.policy, snapshot.preferred)
