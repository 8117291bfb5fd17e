"""Runs a user's program on a puzzle, and records its search without its help."""
