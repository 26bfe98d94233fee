"""All articles, in SQLite. Every function takes the `Library` first, and every read a `Scope`."""
