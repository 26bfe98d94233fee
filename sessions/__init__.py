"""Conversations, and what each user was shown. A question comes in at `turns.ask`."""
