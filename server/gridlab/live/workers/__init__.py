"""The processes that deep runs live in, so that torch never shares the server's interpreter."""
