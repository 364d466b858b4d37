from django.conf import settings
from django.db import models
from django.utils import timezone

STARTING_RATING = 1500
STARTING_DOUBT = 200


class Rating(models.Model):
    """How well one person plays one game: openskill's estimate, and its doubt about it."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="ratings"
    )
    game_key = models.CharField(max_length=20)
    mu = models.FloatField(default=STARTING_RATING)
    sigma = models.FloatField(default=STARTING_DOUBT)
    # `mu` as it is shown and ranked.
    value = models.IntegerField(default=STARTING_RATING)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "game_key"], name="one_rating_a_game")
        ]
        indexes = [models.Index(fields=["game_key", "-value", "-games", "id"], name="leaderboard")]

    def __str__(self) -> str:
        return f"{self.value} at {self.game_key}"


class Change(models.Model):
    """What one game did to a rating."""

    rating = models.ForeignKey(Rating, on_delete=models.CASCADE, related_name="changes")
    player = models.OneToOneField(
        "tables.Player", on_delete=models.CASCADE, related_name="rating_change"
    )
    # Which of the rating's games this was, from 1.
    number = models.PositiveIntegerField()
    before = models.IntegerField()
    after = models.IntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["rating", "number"], name="one_nth_change")]

    def __str__(self) -> str:
        return f"{self.before} to {self.after}"
