"""From an interpreted question, or a request for a briefing, to the turn that answers it."""
