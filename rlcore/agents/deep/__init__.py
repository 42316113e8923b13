"""Learners with neural networks. Only `about`, which describes them, loads without torch."""
