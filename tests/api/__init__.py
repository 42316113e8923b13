"""The HTTP API and the stream, against real servers."""
