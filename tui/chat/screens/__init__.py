"""The main screen, and the panels that open over it."""
