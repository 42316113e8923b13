"""Worlds and tables drawn as the page draws them. This knows nothing of solving or learning."""
