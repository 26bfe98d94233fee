"""What is known of English: each word list and pattern, once."""
