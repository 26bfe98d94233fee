"""From articles and a question to an answer; `pipeline` reads as the list of steps."""
