"""What each deep method says of itself. Nothing here imports torch."""
