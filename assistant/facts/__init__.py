"""What sentences claim, and how a story's claims bear on each other."""
