"""A run: an algorithm on a world with a seed, advanced a step or a million at a time."""
