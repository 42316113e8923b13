"""Every algorithm, in every kind of world, through every interface."""
