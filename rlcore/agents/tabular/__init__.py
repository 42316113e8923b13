"""Learners that keep a table by observation. They meet the world only through `step`."""
