from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.crypto import get_random_string

from games.catalog import GAMES
from games.contract import AnyGame, Level


def new_table_id() -> str:
    return get_random_string(12)


class Table(models.Model):
    """Seats at which one game follows another."""

    class Kind(models.TextChoices):
        PRACTICE = "practice", "Practice"

    id = models.CharField(primary_key=True, max_length=12, default=new_table_id, editable=False)
    game_key = models.CharField(max_length=20)
    kind = models.CharField(max_length=10, choices=Kind)
    level = models.CharField(max_length=10, default=Level.STANDARD.value)
    options = models.JSONField(default=dict, blank=True)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    playing = models.BooleanField(default=False)
    # Counts every change and never goes back, not even on Undo.
    seq = models.PositiveIntegerField(default=0)
    # The present state, kept beside the log so that a move never has to replay it.
    snapshot = models.TextField(default="", editable=False)
    snapshot_shape = models.CharField(max_length=16, default="", editable=False)
    # When the table next moves by itself.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.rules.title} {self.get_kind_display()} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game_key]

    @property
    def offers_hint(self) -> bool:
        return self.kind == self.Kind.PRACTICE and Level(self.level).offers_help

    @property
    def offers_undo(self) -> bool:
        return self.offers_hint and self.rules.has_undo


class Seat(models.Model):
    """A place at a table. With no user, a computer plays it."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="seats")
    position = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="seats"
    )
    name = models.CharField(max_length=150)
    avatar = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["table", "position"], name="one_seat_a_position"),
            models.UniqueConstraint(fields=["table", "user"], name="one_seat_a_person"),
        ]

    def __str__(self) -> str:
        return f"{self.position}: {self.name}"


class Game(models.Model):
    """A match of Hearts or a Stage of TAHEET."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="games")
    number = models.PositiveIntegerField()
    started_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_nth_game")]

    def __str__(self) -> str:
        return f"Game {self.number} at {self.table_id}"


class Deal(models.Model):
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="deals")
    number = models.PositiveIntegerField()
    # The cards as dealt: a record with no moves.
    record = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_nth_deal")]

    def __str__(self) -> str:
        return f"Deal {self.number} of game {self.game_id}"


class Entry(models.Model):
    """A line of a table's append-only log: a move, an Undo or a Redo."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="log", db_index=False)
    seq = models.PositiveIntegerField()
    deal = models.ForeignKey(Deal, on_delete=models.CASCADE, related_name="log")
    seat = models.PositiveSmallIntegerField()
    # A move in the notation of records, without its seat; or "undo" or "redo".
    action = models.CharField(max_length=20)
    by_computer = models.BooleanField()

    class Meta:
        ordering = ["seq"]
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["table", "seq"], name="one_entry_a_seq")]

    def __str__(self) -> str:
        return f"{self.seat} {self.action}"
