"""When a table next moves by itself."""

from datetime import datetime, timedelta

from django.conf import settings

from followsuit.board.board import trick_pause
from followsuit.tables.live import LiveTable
from games.contract import Level

# Seconds, before the pace setting.
THINKING = {Level.RELAXED: 1.2, Level.STANDARD: 0.7, Level.CHALLENGE: 0.4}
HURRIED = 0.25
DEALING = 0.9


def computer_due(live: LiveTable) -> int | None:
    """The seat that the computer has to move for, if any."""
    return min((seat for seat in live.state.waiting if live.computer_plays(seat)), default=None)


def haste(live: LiveTable) -> float:
    """What pauses are multiplied by: nobody should sit through a game that they are out of."""
    if live.snapshot.skipping:
        return 0
    hands = live.state.hands
    people_hold_cards = any(hands[seat.position] for seat in live.seats if seat.user_id)
    return 1 if people_hold_cards or not live.state.waiting else 0.5


def due_at(live: LiveTable, now: datetime) -> datetime | None:
    if computer_due(live) is None:
        return None
    # Seats that decide at the same time, as in passing, don't keep each other waiting.
    seconds = HURRIED if live.state.turn is None else THINKING[Level(live.table.level)]
    seconds += trick_pause(live.rules, live.view(None), live.events)
    if not any(live.snapshot.last_decisions):
        seconds += DEALING
    return now + timedelta(seconds=seconds * haste(live) * settings.PACE)
