"""Planners: they read the true transitions and never act."""
