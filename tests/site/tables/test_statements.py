"""The statements of a move do just what the ORM would."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import IntegrityError, connection, transaction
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


@pytest.mark.django_db(transaction=True)
def test_nobody_else_can_change_a_locked_row(table):
    def lock_from_elsewhere():
        with closing(connection), transaction.atomic():
            return list(Table.objects.select_for_update(skip_locked=True))

    with transaction.atomic(), ThreadPoolExecutor() as elsewhere:
        statements.select(Table, "id", table.pk, lock=True)
        if connection.vendor == "sqlite":
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                sqlite3.connect(connection.settings_dict["NAME"], 0).execute("BEGIN IMMEDIATE")
        else:
            assert elsewhere.submit(lock_from_elsewhere).result() == []


def test_update_writes_the_named_columns_of_one_row(table):
    first, *others = Player.objects.all()
    first.tally, first.away_since, first.name = {"moons": 1}, timezone.now(), "Unsaved"
    statements.update(first, "tally", "away_since")
    first.name = "ann"
    assert columns(Player.objects.all()) == columns([first, *others])


def test_insert_writes_every_column(table):
    deal = table.games.get().deals.get()
    values = {"seq": 7, "seat": 2, "action": "play 2C", "by_computer": True}
    values |= {"table_id": table.pk, "deal_id": deal.pk}
    statements.insert(Entry, **values)
    assert Entry.objects.values(*values).get() == values


def test_a_selected_row_is_a_model_like_any_other(table):
    [player, *_] = statements.select(Player, "game", table.games.get().pk)
    player.name = "Renamed"
    player.save()
    assert player.user.played.get().name == "Renamed"
    assert Player.objects.count() == 4


def test_a_fault_is_raised_as_djangos_own(table):
    values = {"seq": 7, "seat": 2, "action": None, "by_computer": True}
    with pytest.raises(IntegrityError), transaction.atomic():
        statements.insert(Entry, table_id=table.pk, deal_id=1, **values)
