"""Threads of articles on one event, and what each sentence does in its thread."""
