"""A rating for each game, earned in Ranked rooms, and the leaderboards."""
