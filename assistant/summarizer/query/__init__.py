"""What the question asks, in the words of the pool."""
