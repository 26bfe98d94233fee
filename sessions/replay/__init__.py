"""Exporting and importing a session, playing it back, and checking it."""
