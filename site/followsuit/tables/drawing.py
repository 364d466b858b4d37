"""A live table as one seat sees it."""

from django.urls import reverse

from followsuit.board.board import Board
from followsuit.board.frames import Frame
from followsuit.board.parts import Button, Person
from followsuit.tables import schedule
from followsuit.tables.live import LiveTable
from followsuit.tables.models import Table
from followsuit.tables.snapshot import REDO, UNDO


def board(live: LiveTable, seat: int) -> Board:
    table = live.table
    has_host = table.kind != Table.Kind.PRACTICE
    people = [
        Person(other.name, other.avatar, host=has_host and other.user_id == table.host_id)
        for other in live.seats
    ]
    return Board(live.rules, people, _buttons(live, seat), _result_buttons(live))


def frames(live: LiveTable, seat: int) -> list[Frame]:
    drawn = board(live, seat).frames(live.view(seat), live.events)
    for frame in drawn:
        frame["hold"] *= schedule.haste(live)
    drawn[-1]["regions"]["mark"] = mark_field(live, seat)
    return drawn


def mark_field(live: LiveTable, seat: int) -> str:
    return f'<input id="mark" type="hidden" name="mark" value="{live.mark(seat)}">'


def _buttons(live: LiveTable, seat: int) -> tuple[Button, ...]:
    table, timeline, waiting = live.table, live.snapshot.timeline, live.state.waiting
    buttons = []
    if live.can_skip(seat):
        buttons.append(Button("skip", "Skip the rest", action="skip", icon="skip", primary=True))
    if table.offers_hint:
        buttons.append(Button("hint", "Hint", action="hint", icon="hint", enabled=seat in waiting))
    if table.offers_undo:
        for action, snapshot in ((UNDO, timeline.before), (REDO, timeline.undone)):
            enabled = bool(waiting and snapshot)
            buttons.append(Button(action, action.title(), action, icon=action, enabled=enabled))
    return tuple(buttons)


def _result_buttons(live: LiveTable) -> tuple[Button, ...]:
    if live.state.waiting:
        return ()
    if not live.state.game_over:
        return (Button("next", "Next hand", action="next", primary=True),)
    record = reverse("record", args=[live.snapshot.game_id])
    return (
        Button("again", "Play again", action="again", primary=True),
        Button("record", "Record", href=record, icon="download"),
    )
