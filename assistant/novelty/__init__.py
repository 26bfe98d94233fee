"""Whether a sentence repeats, changes or adds to what a reader has seen."""
