"""Studies: many seeds of several learners, and what can be concluded from them."""
