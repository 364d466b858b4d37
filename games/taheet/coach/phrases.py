"""Facts that both reasons and drawbacks state."""

from games.cards import Card, Suit
from games.taheet.reading import Reading
from games.voice import Voice, counted

# The chance from which the coach calls something a risk, and no longer unlikely.
RISKY = 0.25


def has_none(voice: Voice, seat: int, suit: Suit) -> str:
    return f"{voice.subject(seat)} has no {suit.plural}"


def supply(reading: Reading, suit: Suit, voice: Voice) -> str:
    """Starts a sentence on how many of a suit the other hands hold."""
    number = len(reading.elsewhere(suit))
    cards = f"{'only ' if number <= len(reading.others) else ''}{counted(number, suit.singular)}"
    if len(reading.others) == 1:
        return f"{voice.subject(reading.others[0])} holds {cards}"
    return f"The other {len(reading.others)} players hold {cards} between them"


def rank_among_others(reading: Reading, card: Card) -> str:
    """A sentence on how a card ranks against its suit in the other hands, which hold some."""
    out, suit = reading.elsewhere(card.suit), card.suit
    higher = sum(other.rank > card.rank for other in out)
    if len(out) == 1:
        return f"The only {suit.singular} in another hand is the {out[0].label}."
    if higher in (0, len(out)):
        return f"Every {suit.singular} in the other hands is {'higher' if higher else 'lower'}."
    verb = "is" if higher == 1 else "are"
    return f"Of the {len(out)} {suit.plural} in other hands, {higher} {verb} higher."
