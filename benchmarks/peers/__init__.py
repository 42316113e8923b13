"""The fastest other ways that we found to do the same work."""
