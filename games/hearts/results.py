"""How a finished match went for each seat."""

from collections.abc import Collection, Sequence

from games.cards import Card
from games.contract import Event, Result
from games.hearts.events import MoonShot, TrickTaken
from games.hearts.state import SEATS, Deal


def results(deal: Deal, events: Sequence[Event], forfeited: Collection[int]) -> list[Result]:
    stayed = [deal.scores[seat] for seat in SEATS if seat not in forfeited]
    queens = [
        event.seat
        for event in events
        if isinstance(event, TrickTaken)
        and any(play.card is Card.QUEEN_OF_SPADES for play in event.trick)
    ]

    def result(seat: int) -> Result:
        total = deal.scores[seat]
        place = len(SEATS) if seat in forfeited else 1 + sum(other < total for other in stayed)
        tally = {
            "deals": len(deal.sheet),
            "points": sum(line[seat] for line in deal.sheet),
            "moons": events.count(MoonShot(seat)),
            "queens": queens.count(seat),
        }
        return Result(place, place == 1, tally)

    return [result(seat) for seat in SEATS]
