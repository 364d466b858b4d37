"""The only writer of tables. Each command is one transaction, and returns the table as it left it.

Nobody is told of a change here: the caller does that, once the transaction has been committed.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils import timezone

from followsuit.accounts.models import User
from followsuit.board.catalog import PRESENTERS
from followsuit.tables import dealing, schedule, snapshot
from followsuit.tables.live import LiveTable, NotAllowed, Stale, load
from followsuit.tables.models import Entry, Game, Seat, Table
from followsuit.tables.snapshot import REDO, UNDO
from games.contract import Level
from games.moves import Move


@transaction.atomic
def open_practice(
    user: User, game_key: str, level: Level, seats: int, options: Mapping[str, Any]
) -> LiveTable:
    table = Table.objects.create(
        game_key=game_key, kind=Table.Kind.PRACTICE, level=level, options=options, host=user
    )
    names = PRESENTERS[game_key].computer_names
    company = [Seat(table=table, position=0, user=user, name=user.name)] + [
        Seat(table=table, position=seat, name=names[seat - 1], avatar=seat)
        for seat in range(1, seats)
    ]
    live = LiveTable(table, Seat.objects.bulk_create(company), dealing.first_deal(table, seats))
    table.seq += 1
    _save(live)
    return live


def act(table_id: str, user_id: int, action: str, mark: str) -> LiveTable:
    """A player's move, or their press of one of the table's buttons."""
    with _changing(table_id) as live:
        seat = live.seat_of(user_id)
        button = _BUTTONS.get(action)
        # The computers may finish a trick while a button is being pressed.
        live.check_mark(seat, mark, same_trick=button is None)
        if button:
            button(live, seat)
        else:
            _move(live, live.rules.read_move(f"{seat} {action}", live.state), by_computer=False)
    return live


def computer_move(table_id: str, seq: int, move: Move) -> LiveTable:
    """A move that was thought out when the table stood at `seq`."""
    with _changing(table_id, seq) as live:
        _move(live, move, by_computer=True)
    return live


@contextmanager
def _changing(table_id: str, seq: int | None = None) -> Iterator[LiveTable]:
    with transaction.atomic():
        live = load(table_id, lock=True)
        if seq not in (None, live.table.seq):
            raise Stale
        live.table.seq += 1
        yield live
        _save(live)


def _save(live: LiveTable) -> None:
    table, now = live.table, timezone.now()
    if table.playing and live.state.game_over:
        Game.objects.filter(pk=live.snapshot.game_id).update(ended_at=now)
    table.playing = not live.state.game_over
    table.due_at = schedule.due_at(live, now)
    Table.objects.filter(pk=table.pk).update(
        seq=table.seq,
        playing=table.playing,
        due_at=table.due_at,
        changed_at=now,
        snapshot=snapshot.encode(live.snapshot),
        snapshot_shape=snapshot.shape(table.game_key),
    )


def _log(live: LiveTable, seat: int, action: str, by_computer: bool = False) -> None:
    live.snapshot.decided(seat, live.table.seq)
    Entry.objects.create(
        table_id=live.table.pk,
        seq=live.table.seq,
        deal_id=live.snapshot.deal_id,
        seat=seat,
        action=action,
        by_computer=by_computer,
    )


def _move(live: LiveTable, move: Move, by_computer: bool) -> None:
    state, live.events = live.rules.apply(live.state, move)
    undoable = live.table.offers_undo and not by_computer
    live.snapshot.timeline = snapshot.advanced(live.snapshot.timeline, state, undoable)
    _log(live, move.seat, move.action, by_computer)


def _check_undo(live: LiveTable) -> None:
    if not live.table.offers_undo:
        raise NotAllowed("This table has no Undo or Redo.")
    if not live.state.waiting:
        raise NotAllowed("The deal has been scored, so it can't be changed.")
    live.snapshot.skipping = False


def _undo(live: LiveTable, seat: int) -> None:
    _check_undo(live)
    live.snapshot.timeline = live.snapshot.timeline.undo()
    _log(live, seat, UNDO)


def _redo(live: LiveTable, seat: int) -> None:
    _check_undo(live)
    live.snapshot.timeline = live.snapshot.timeline.redo()
    _log(live, seat, REDO)


def _skip(live: LiveTable, seat: int) -> None:
    if not live.can_skip(seat):
        raise NotAllowed("You can skip ahead only once nothing is left to play for.")
    live.snapshot.skipping = True


def _next_deal(live: LiveTable, seat: int) -> None:
    if live.state.waiting or live.state.game_over:
        raise NotAllowed("No new deal is due.")
    live.snapshot = dealing.next_deal(live.table, live.snapshot)


def _play_again(live: LiveTable, seat: int) -> None:
    if not live.state.game_over:
        raise NotAllowed("This game isn't over yet.")
    live.snapshot = dealing.first_deal(live.table, len(live.seats))


_BUTTONS = {UNDO: _undo, REDO: _redo, "skip": _skip, "next": _next_deal, "again": _play_again}
