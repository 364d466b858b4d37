"""What speaks for a pass."""

from games.cards import Suit
from games.hearts.coach.knowledge import Cards, Knowledge
from games.voice import counted, listed


def reason_to_pass(known: Knowledge, cards: Cards) -> str:
    kept = (
        counted(sum(card not in cards for card in known.held(suit)), suit.singular)
        for suit in Suit
        if any(card.suit is suit for card in cards)
    )
    return f"That leaves you {listed(kept)}."
