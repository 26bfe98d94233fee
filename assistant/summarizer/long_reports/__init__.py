"""Answers that follow a long report's sections and tables."""
