"""What a question asks for: from its words, the turns before it, and the topic's articles."""
