"""The story browser: pages rendered here, with no script and nothing from elsewhere."""
