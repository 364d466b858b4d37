"""The viewer's own cards."""

from collections.abc import Collection
from functools import cache

from followsuit.board.parts import Hand, HandCard
from followsuit.board.presenter import Description
from games.cards import DECK, Card
from games.contract import View

# Where three suits are held, the odd colour goes in the middle.
_SUIT_ORDERS = {frozenset("DCH"): "DCHS", frozenset("CHS"): "CHSD"}


def draw_hand(view: View, description: Description) -> Hand:
    cards = tuple(_draw_card(card, view, description) for card in arranged(view.hand))
    return Hand(cards, description.to_select)


def arranged(hand: Collection[Card]) -> list[Card]:
    """By suit, low to high, with black and red alternating whichever suits are held."""
    order = _SUIT_ORDERS.get(frozenset([card.suit for card in hand]), "CDSH")
    return sorted(hand, key=_places(order).__getitem__)


@cache
def _places(order: str) -> dict[Card, tuple[int, int]]:
    return {card: (order.index(card.suit), card.rank) for card in DECK}


def _draw_card(card: Card, view: View, description: Description) -> HandCard:
    if description.to_select:
        return HandCard(card, "selectable", to=description.pass_to)
    if card in description.passed:
        return HandCard(card, "passed", to=description.pass_to)
    giver = description.received_from if card in description.received else None
    if not view.legal:
        return HandCard(card, "idle", giver)
    return HandCard(card, "legal" if card in view.legal else "blocked", giver)
