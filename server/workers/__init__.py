"""The engine runs in other processes, so that nothing slow meets the event loop."""
