"""Worlds to and from files: a module for each format, and the steps that they share."""
