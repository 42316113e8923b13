"""Tests of what outlives the server."""
