"""How replies are put into words, for the commands, the chat and MCP alike."""
