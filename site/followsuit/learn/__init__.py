"""The Learn page, the lesson player and the rules pages."""
