"""The statements of a move do just what the ORM would."""

import pytest
from django.db import connection, transaction
from django.forms import model_to_dict
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from followsuit.accounts.models import User
from followsuit.tables import statements
from followsuit.tables.commands import opening
from followsuit.tables.models import Entry, Player, Table
from games.contract import Level


@pytest.fixture
def table(db):
    user = User.objects.create_user("ann")
    return opening.open_practice(user, "hearts", Level.STANDARD, 4, {"target": 50})


def columns(rows):
    return [[repr(getattr(row, f.attname)) for f in row._meta.concrete_fields] for row in rows]


def test_select_gives_the_same_values_of_the_same_types_in_the_same_order(table):
    game = table.games.get()
    game.players.filter(position=0).update(position=9, tally={"moons": 1}, stand_in=True)
    assert columns(statements.select(Player, "game", game.pk)) == columns(game.players.all())
    assert columns(statements.select(Table, "id", table.pk)) == columns(Table.objects.all())
    assert statements.select(Table, "id", "' OR ''='") == []


def test_select_locks_the_row_wherever_the_database_can(table):
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        statements.select(Table, "id", table.pk, lock=True)
    assert queries[0]["sql"].endswith("FOR UPDATE") == connection.features.has_select_for_update


def test_update_writes_the_named_columns_of_one_row(table):
    first, *others = Player.objects.all()
    first.tally, first.away_since, first.name = {"moons": 1}, timezone.now(), "Unsaved"
    statements.update(first, "tally", "away_since")
    first.name = "ann"
    assert columns(Player.objects.all()) == columns([first, *others])


def test_insert_writes_every_column(table):
    deal = table.games.get().deals.get()
    entry = Entry(table=table, seq=7, deal=deal, seat=2, action="play 2C", by_computer=True)
    statements.insert(entry)
    assert model_to_dict(Entry.objects.get(), exclude=["id"]) == model_to_dict(
        entry, exclude=["id"]
    )
