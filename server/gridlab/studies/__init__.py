"""Running studies in the background, beside the live runs."""
