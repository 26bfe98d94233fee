"""Users’ history, memory, conversation and replay."""
