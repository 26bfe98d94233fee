"""From an article’s text to its sentences and words."""
