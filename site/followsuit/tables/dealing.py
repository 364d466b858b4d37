"""Shuffles and deals. The cards are stored, never a seed."""

from random import SystemRandom
from typing import Any

from followsuit.tables.models import Deal, Game, Table
from followsuit.tables.snapshot import Snapshot
from games.contract import State
from games.record import write_record
from games.timeline import Timeline


def first_deal(table: Table, seats: int) -> Snapshot[Any]:
    game = Game.objects.create(table=table, number=table.games.count() + 1)
    hands = table.rules.shuffle(SystemRandom(), seats, game.number)
    return stored(table, game.id, 1, table.rules.start(hands, {"options": table.options}))


def next_deal(table: Table, ended: Snapshot[Any]) -> Snapshot[Any]:
    assert table.rules.next_deal
    number = ended.deal_number + 1
    hands = table.rules.shuffle(SystemRandom(), len(ended.last_decisions), number)
    return stored(table, ended.game_id, number, table.rules.next_deal(ended.timeline.now, hands))


def stored(table: Table, game_id: int, number: int, start: State) -> Snapshot[Any]:
    record = write_record(table.rules, start)
    deal = Deal.objects.create(game_id=game_id, number=number, record=record)
    return Snapshot(game_id, deal.id, number, Timeline(start), (0,) * len(start.hands))
