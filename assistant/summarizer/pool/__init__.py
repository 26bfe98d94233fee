"""The sentences of the articles at hand, as one table."""
