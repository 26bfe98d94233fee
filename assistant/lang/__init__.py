"""From an article’s text to its sentences and words; `en` holds English's word lists."""
