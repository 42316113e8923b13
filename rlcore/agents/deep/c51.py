"""Learning the distribution of returns, on fixed atoms (Bellemare, Dabney & Munos 2017).

    loss = KL(Φ(r + γ Z⁻(s′, a′)) ‖ Z(s, a)),    Q(s, a) = the mean of Z(s, a)

The target's returns fall between the atoms. The projection Φ puts them back on those.
"""

import torch
from torch import Tensor


def project(atoms: Tensor, returns: Tensor, chances: Tensor) -> Tensor:
    """[B, K] Share the chance of each return between the atoms on either side, keeping its mean.

    A return beyond the atoms goes to the last one.
    """
    last = len(atoms) - 1
    places = ((returns - atoms[0]) * (last / (atoms[-1] - atoms[0]))).clamp(0, last)
    lower = places.floor().clamp(max=last - 1)
    upper_part, lower = chances * (places - lower), lower.long()
    projected = torch.zeros_like(chances).scatter_add_(1, lower, chances - upper_part)
    return projected.scatter_add_(1, lower + 1, upper_part)


def distribution_losses(log_chances: Tensor, targets: Tensor) -> Tensor:
    """[B] KL(target ‖ own): the cross-entropy, less the part that no learning can remove."""
    return (targets * (targets.clamp(min=1e-12).log() - log_chances)).sum(1)
