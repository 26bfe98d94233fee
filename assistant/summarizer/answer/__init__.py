"""The chosen sentences as an answer: their sources, their marks, and what was left out."""
