"""The algorithms, one a file. `registry` lists them."""
