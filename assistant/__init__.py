"""The engine: text, file readers, library, stories, summarizer and models."""
