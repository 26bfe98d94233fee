"""How much each word, word pair and sentence matters to this request."""
