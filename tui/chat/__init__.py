"""The Textual apps: the chat, and the player of recorded sessions."""
