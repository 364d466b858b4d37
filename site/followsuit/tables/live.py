"""A table as it stands: its row, its seats and its game, read together."""

from dataclasses import dataclass
from typing import Any

from followsuit.tables import history, snapshot
from followsuit.tables.models import Seat, Table
from followsuit.tables.snapshot import Snapshot
from games.contract import AnyGame, Event, State, View
from games.errors import Refusal
from games.voice import Voice


class NotAllowed(Refusal):
    """Something that the table, and not a rule of the game, forbids."""

    def __init__(self, reason: str) -> None:
        super().__init__("table", reason)


class Stale(Exception):
    """A click on a board that has moved on. It is answered with the present board."""


@dataclass(slots=True)
class LiveTable:
    table: Table
    seats: list[Seat]
    snapshot: Snapshot[Any]
    # What the change in hand made happen.
    events: tuple[Event, ...] = ()

    @property
    def rules(self) -> AnyGame:
        return self.table.rules

    @property
    def state(self) -> State:
        state: State = self.snapshot.timeline.now
        return state

    def view(self, seat: int | None) -> View:
        view: View = self.rules.view(self.state, seat)
        return view

    def voice(self, seat: int) -> Voice:
        return Voice([other.name for other in self.seats], seat)

    def seat_of(self, user_id: int | None) -> int:
        for seat in self.seats:
            if user_id is not None and seat.user_id == user_id:
                return seat.position
        raise NotAllowed("You don't have a seat at this table.")

    def computer_plays(self, seat: int) -> bool:
        return self.seats[seat].user_id is None or self.snapshot.skipping

    def can_skip(self, seat: int) -> bool:
        under_way = bool(self.state.waiting) and not self.snapshot.skipping
        practice = self.table.kind == Table.Kind.PRACTICE
        return practice and under_way and self.view(seat).nothing_at_stake

    def mark(self, seat: int) -> str:
        """Names the decision in front of a seat: its deal, its last decision and the trick.

        Other seats' moves within the trick leave it unchanged, so four players can pass at once.
        """
        last_decision = self.snapshot.last_decisions[seat]
        return f"{self.snapshot.deal_id}.{last_decision}:{self.state.trick_number}"

    def check_mark(self, seat: int, mark: str, *, same_trick: bool = True) -> None:
        ours = self.mark(seat)
        if not same_trick:
            ours, mark = ours.partition(":")[0], mark.partition(":")[0]
        if mark != ours:
            raise Stale


def load(table_id: str, *, lock: bool = False) -> LiveTable:
    table = (Table.objects.select_for_update() if lock else Table.objects).get(pk=table_id)
    if table.snapshot_shape == snapshot.shape(table.game_key):
        present = snapshot.decode(table.game_key, table.snapshot)
    else:
        present = history.rebuild(table)
    return LiveTable(table, list(Seat.objects.filter(table_id=table_id)), present)
