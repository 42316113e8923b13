"""The HTTP and websocket interface."""
