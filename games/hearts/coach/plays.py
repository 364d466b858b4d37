"""What speaks for a card. Each function yields true reasons, the most telling first."""

from collections.abc import Iterator

from games.cards import Card
from games.hearts.coach.discards import reasons_to_discard
from games.hearts.coach.following import reasons_to_climb, reasons_to_duck
from games.hearts.coach.knowledge import THE_QUEEN, Knowledge
from games.hearts.coach.leads import reasons_to_lead
from games.voice import Voice


def reason_to_play(known: Knowledge, card: Card, voice: Voice) -> str:
    return next(_reasons(known, card, voice))


def _reasons(known: Knowledge, card: Card, voice: Voice) -> Iterator[str]:
    view = known.view
    if len(view.legal) == 1:
        yield _why_forced(known, card)
    if view.nothing_at_stake:
        yield "All the points have been taken, so any card will do."
    if all(known.are_equals(card, other) for other in view.legal):
        yield f"Your {card.suit.plural} are as good as each other: no card in play is between them."
    if known.winning is None:
        yield from reasons_to_lead(known, card, voice)
    elif card.suit is not known.winning.card.suit:
        for reason in reasons_to_discard(known, card, known.winning, voice):
            yield reason + _why_the_queen_stays(known, card)
    elif known.goes_on_top(card):
        yield from reasons_to_climb(known, card, known.winning, voice)
    else:
        yield from reasons_to_duck(known, card, known.winning, voice)


def _why_the_queen_stays(known: Knowledge, card: Card) -> str:
    """Whoever is told to discard something else will wonder."""
    guards = [each for each in known.guards(THE_QUEEN) if each is not card]
    if card is THE_QUEEN or THE_QUEEN not in known.view.legal or len(guards) < 3:
        return ""
    return f" Your Q♠ can wait behind {len(guards)} lower spades."


def _why_forced(known: Knowledge, card: Card) -> str:
    if len(known.view.hand) == 1:
        return "It is your last card."
    if card is Card.TWO_OF_CLUBS:
        return "It always opens the first trick."
    if known.winning is None:
        return "Hearts aren't broken, and it is your only other card."
    if card.suit is known.winning.card.suit:
        return f"It is your only {card.suit.singular}, and you must follow suit."
    return "Your other cards are all points, which you can't discard on the first trick."
