"""Worlds as Markov decision processes: the arrays, and sampling from them."""
