"""The model of what matters, and the first score that it gives each sentence."""
