"""Talk at a table, and the ways to be spared it."""
