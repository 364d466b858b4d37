"""Cards as numbers from 0 to 51, in deck order, and sets of cards as the bits of an integer."""

from collections.abc import Iterable
from typing import Any

from numba import types
from numba.extending import intrinsic

from games.cards import DECK, Card
from games.hearts.bots.fast.compiler import inner

CardSet = int
Hands = tuple[CardSet, CardSet, CardSet, CardSet]


def as_set(cards: Iterable[Card]) -> CardSet:
    return sum(1 << DECK.index(card) for card in cards)


def as_cards(cards: CardSet) -> tuple[Card, ...]:
    return tuple(card for number, card in enumerate(DECK) if cards >> number & 1)


CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
ALL_CARDS = as_set(DECK)
ALL_CLUBS = as_set(DECK[:13])
ALL_HEARTS = ALL_CLUBS << 13 * HEARTS
TWO_OF_CLUBS = as_set([Card.TWO_OF_CLUBS])
THE_JACK = as_set([Card.JACK_OF_DIAMONDS])
THE_QUEEN = as_set([Card.QUEEN_OF_SPADES])
PENALTY_CARDS = ALL_HEARTS | THE_QUEEN


@intrinsic
def _count_bits(context: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, _, values: builder.ctpop(*values)


@inner
def count(cards: CardSet) -> int:
    size: int = _count_bits(cards)  # type: ignore[call-arg]  # numba passes the context
    return size


@inner
def first(cards: CardSet) -> int:
    return count((cards & -cards) - 1)


@inner
def last(cards: CardSet) -> int:
    for shift in (1, 2, 4, 8, 16, 32):
        cards |= cards >> shift
    return count(cards) - 1


@inner
def without_first(cards: CardSet) -> CardSet:
    return cards & (cards - 1)


@inner
def suit_of(card: int) -> int:
    return card // 13


@inner
def whole_suit(suit: int) -> CardSet:
    return ALL_CLUBS << 13 * suit


@inner
def below(card: int) -> CardSet:
    """The lower cards of the same suit."""
    return whole_suit(suit_of(card)) & ((1 << card) - 1)


@inner
def above(card: int) -> CardSet:
    return whole_suit(suit_of(card)) & -(2 << card)


@inner
def penalty(cards: CardSet) -> int:
    return count(cards & ALL_HEARTS) + 13 * count(cards & THE_QUEEN)
