"""One user's files, and the index of them that is held in memory."""
