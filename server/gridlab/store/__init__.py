"""What outlives the server: saved worlds and runs, in one SQLite database."""
