"""The Gridlab application: a server, its page and a command line, on top of `rlcore`."""

__version__ = "0.1.0"
