"""How many cores there are to work on."""


def usable_cores() -> int:
    """`os.cpu_count` is the whole machine's, and `os.process_cpu_count` misses Docker's --cpus."""
    import loky  # only those who ask wait for it

    return int(loky.cpu_count())
