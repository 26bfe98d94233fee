"""What a user controls of their memory: forgetting, read marks, watches and mutes."""
