"""Planning by search from where the agent stands."""
