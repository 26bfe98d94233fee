"""The parts of a long report: its sections, what each is for, and which one a question means."""
