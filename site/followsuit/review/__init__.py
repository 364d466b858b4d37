"""Replays of finished games, their reviews, and the puzzles made of mistakes."""
