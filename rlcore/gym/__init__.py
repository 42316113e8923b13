"""Every world as a Gymnasium environment."""
