"""Pieces of sentences that several reasons share."""

from collections.abc import Iterable

from games.cards import Card, Suit
from games.hearts.coach.knowledge import THE_QUEEN, Cards, Knowledge
from games.voice import Voice, listed

# With fewer points than this, a seat that has them all is not yet worth a word of warning.
MOON_WARNING = 4


def the(cards: Iterable[Card]) -> str:
    return f"the {listed(card.label for card in cards)}"


def share(known: Knowledge, some: Cards, suit: Suit, how: str) -> str:
    """ "2 of the 7 clubs still out are higher". The suit has at least one card out."""
    out = len(known.out(suit))
    if out == 1:
        return f"the only {suit.singular} still out is {'' if some else 'not '}{how}"
    if len(some) == out:
        return f"{'both' if out == 2 else f'all {out}'} {suit.plural} still out are {how}"
    verb = "are" if len(some) > 1 else "is"
    return f"{len(some) or 'none'} of the {out} {suit.plural} still out {verb} {how}"


def looming_discard(known: Knowledge, suit: Suit, voice: Voice) -> str | None:
    """ "West has no clubs and may drop the queen", if that is so of a seat still to play."""
    for points, name in (((THE_QUEEN,), "the queen"), (known.out(Suit.HEARTS), "a heart")):
        for seat in known.void_after(suit):
            if any(card in known.unseen and known.may_hold(seat, card) for card in points):
                return f"{voice.name(seat)} has no {suit.plural} and may drop {name}"
    return None


def moon_warning(known: Knowledge, voice: Voice, least: int = MOON_WARNING) -> str | None:
    seat = known.moon_threat
    if seat is None or known.view.points[seat] < least:
        return None
    if known.view.points[seat] == 1:
        return f"{voice.subject(seat)} has the only point so far"
    return f"{voice.subject(seat)} has all {known.view.points[seat]} points so far"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
