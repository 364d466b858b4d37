"""Relaxed: a beginner, who sheds high cards without asking who could give a TAHEET."""

from random import Random

from games.cards import Card, Suit
from games.contract import Advice
from games.moves import Move
from games.taheet.events import Taheet
from games.taheet.view import TaheetView


def advise(view: TaheetView, seat: int, rng: Random) -> Advice:
    card, reason = _choose(view, rng)
    return Advice(Move.play(seat, card), f"Play the {card.label}. {reason}")


def _choose(view: TaheetView, rng: Random) -> tuple[Card, str]:
    last = view.last_trick
    startled = isinstance(last, Taheet)
    if view.trick:
        suit = view.trick[0].card.suit
        if view.legal[0].suit is not suit:
            card = max(view.legal, key=lambda card: card.rank)
            return card, f"You have no {suit.plural}, and no card of yours is higher."
    else:
        just_cut = last.trick[0].card.suit if isinstance(last, Taheet) else None
        suit = _suit_to_lead(view, just_cut, rng)
    cards = [card for card in view.legal if card.suit is suit]
    if len(cards) == 1:
        return cards[0], f"It is your last {suit.singular}, and you'd like to be rid of the suit."
    if startled:
        return cards[0], f"It is your lowest {suit.singular}, and the last trick was picked up."
    return cards[-1], f"It is your highest {suit.singular}, and high cards pick up piles."


def _suit_to_lead(view: TaheetView, just_cut: Suit | None, rng: Random) -> Suit:
    """Long suits catch the eye, though they are the ones that others run out of."""
    cards = [card for card in view.legal if card.suit is not just_cut] or view.legal
    return rng.choice(cards).suit
