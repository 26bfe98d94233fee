"""From articles and a question to an answer; `pipeline.compose` is the way in."""
