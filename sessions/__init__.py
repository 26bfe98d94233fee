"""History, memory and conversation. `readers.Readers.open` is the way in."""
