"""The fault tests' audit notices the losses that it is there to find."""

from random import Random

import pytest
from django.db.models import F

from benchmarks.faults import audit
from benchmarks.harness import seeding
from followsuit.coins.models import Account
from followsuit.tables.models import Entry, Seat

pytestmark = pytest.mark.django_db


@pytest.fixture
def witness():
    """A player who saw the end of a Ranked game."""
    players = audit.seed(1, ["taheet"])
    seeding.play_out(players[0].table_id, Random(0))
    last = Entry.objects.latest("seq")
    player = players[last.seat]
    player.cards_seen.add((last.deal_id, last.seat, last.action))
    player.own_moves.add(last.seq)
    assert audit.faults([player]) == []
    return player


def test_a_move_that_was_seen_and_then_lost(witness):
    Entry.objects.latest("seq").delete()
    faults = " ".join(audit.faults([witness]))
    assert "which isn't stored" in faults
    assert "doesn't stand where its log leads" in faults


def test_a_game_that_was_counted_twice(witness):
    Seat.objects.update(games=2)
    assert "miscounted its games" in audit.faults([witness])[0]


def test_coins_that_came_from_nowhere(witness):
    Account.objects.filter(kind=Account.Kind.POT).update(balance=F("balance") + 1)
    assert audit.faults([witness]) == [
        "A balance isn't the sum of its entries.",
        "A pot wasn't paid out.",
    ]
