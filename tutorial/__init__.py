"""Lessons: small pieces of real games, with a narrator. docs/lessons.md says how to write one."""
