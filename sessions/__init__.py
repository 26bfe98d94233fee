"""History, memory and conversation. `users.Readers.open` is the way in."""
