"""Which sentences the answer holds, and which cut of each."""
