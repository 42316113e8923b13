"""Open country: caves and lakes, shaped by smooth noise."""

import numpy as np
from scipy import ndimage

from rlcore.arrays import Bools
from rlcore.worlds.generators.sketch import Shape, Sketch, walled
from rlcore.worlds.tiles import LegendEntry

ICE_SHARE, ICE_SLIP = 0.65, 0.3
WANDER = 0.25  # how far a trail's turning points stray from the diagonal, as a share of each side


def caves(rng: np.random.Generator, shape: Shape, density: float) -> Sketch:
    free = ~_patches(rng, shape, density)
    cavern = _largest_part(free)
    if cavern.sum() <= max(free.sum() / 2, 1):  # too much rock for one great cave: dig a tunnel
        cavern = _largest_part(free | _trail(rng, shape))
    return walled(cavern)


def lake(rng: np.random.Generator, shape: Shape, density: float) -> Sketch:
    trail = _trail(rng, shape)
    symbols = walled(np.ones(shape, bool)).symbols
    symbols[_patches(rng, shape, ICE_SHARE) & ~trail] = b"~"
    symbols[(rng.random(shape) < density) & ~trail] = b"H"
    # The trail is firm, so the goal never costs more than its length; a hole costs far more.
    hole = LegendEntry(reward=-4.0 * int(trail.sum()))
    return Sketch(symbols, {"~": LegendEntry(slip=ICE_SLIP), "H": hole})


def _patches(rng: np.random.Generator, shape: Shape, share: float) -> Bools:
    """Rounded blots that cover a share of the grid. They grow with it, slowly."""
    radius = 0.55 * min(shape) ** 0.3
    height = ndimage.gaussian_filter(rng.standard_normal(shape), radius)
    return np.asarray(height < np.quantile(height, share))


def _largest_part(free: Bools) -> Bools:
    labels, _ = ndimage.label(free)
    return np.asarray(labels == np.bincount(labels[free]).argmax())


def _trail(rng: np.random.Generator, shape: Shape) -> Bools:
    """A wandering way from the top left corner to the bottom right."""
    shares = np.linspace(0, 1, 5)[:, None].repeat(2, axis=1)
    shares[1:-1] += rng.uniform(-WANDER, WANDER, (3, 2))
    turns = np.round(shares * (np.array(shape) - 1)).astype(int)
    moves = [np.zeros((1, 2), int)]
    for leg in np.diff(turns, axis=0):
        moves.append(rng.permutation(np.diag(np.sign(leg)).repeat(np.abs(leg), axis=0)))
    trail = np.zeros(shape, bool)
    trail[*np.concatenate(moves).cumsum(axis=0).T] = True
    return trail
