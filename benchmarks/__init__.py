"""Timings and long statistical checks. `make bench` runs them; see docs/performance.md."""
