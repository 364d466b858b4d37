"""How a finished Stage went for each seat."""

from collections.abc import Collection, Sequence

from games.contract import Event, Result
from games.taheet.events import Taheet
from games.taheet.state import Stage


def results(stage: Stage, events: Sequence[Event], forfeited: Collection[int]) -> list[Result]:
    seats = len(stage.hands)
    # Whoever forfeits takes the loser's place, and the loser moves up among the winners.
    order = [seat for seat in (*stage.finished, stage.loser) if seat not in forfeited]
    taheets = [event for event in events if isinstance(event, Taheet)]

    def result(seat: int) -> Result:
        place = seats if seat in forfeited else order.index(seat) + 1
        tally = {
            "given": sum(taheet.giver == seat for taheet in taheets),
            "taken": sum(taheet.taker == seat for taheet in taheets),
            "donated": int(seat in stage.donors),
        }
        return Result(place, place < seats, tally)

    return [result(seat) for seat in range(seats)]
