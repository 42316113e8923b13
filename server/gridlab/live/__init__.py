"""Running and streaming: runs as tasks on the event loop, their work on threads."""
