"""From the articles of a story or topic to its dossier."""
