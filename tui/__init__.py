"""All that runs in a terminal."""
