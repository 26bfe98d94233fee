"""The sentence graph, and its Markov clusters."""
