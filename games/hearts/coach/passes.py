"""What speaks for a pass."""

from collections.abc import Iterator

from games.cards import QUEEN, Suit
from games.hearts.coach.knowledge import (
    HIGH,
    THE_QUEEN,
    Cards,
    Knowledge,
    catches_queen,
)
from games.hearts.coach.phrases import sentence, the
from games.voice import counted, listed

# With this many lower spades, a hand can sit out the spade leads.
ENOUGH_GUARDS = 4


def reason_to_pass(known: Knowledge, cards: Cards) -> str:
    kept = tuple(card for card in known.view.hand if card not in cards)
    tops = [card for card in kept if card.rank >= QUEEN]
    highest = max(card.rank for card in cards)
    if len(tops) >= (3 if highest < HIGH else 4) and highest < QUEEN and _keeps_top_hearts(kept):
        return f"It keeps {the(tops)}, which give you a chance to shoot the moon."
    return " ".join(map(sentence, _reasons(known, cards, kept)))


def _keeps_top_hearts(kept: Cards) -> bool:
    hearts = [card for card in kept if card.suit is Suit.HEARTS]
    return not hearts or hearts[-1].rank > QUEEN


def _reasons(known: Knowledge, cards: Cards, kept: Cards) -> Iterator[str]:
    """One reason for each group of the cards, so that none goes unexplained."""
    left = list(cards)
    guards = low_spades(kept)
    if spades := [card for card in left if card is THE_QUEEN or catches_queen(card)]:
        left = [card for card in left if card not in spades]
        harm = "cost you 13 points" if THE_QUEEN in (*spades, *kept) else "catch the queen"
        yield f"{the(spades)} could {harm}" + (
            f", with {few_spades(guards)} to play first" if guards < ENOUGH_GUARDS else ""
        )
    voids = [suit for suit in Suit if all(card.suit is not suit for card in kept)]
    if emptied := [suit for suit in voids if any(card.suit is suit for card in left)]:
        left = [card for card in left if card.suit not in emptied]
        suits = listed((suit.plural for suit in emptied), "or")
        yield f"you keep no {suits}, so you can discard on them unless some are passed to you"
    if high := [card for card in left if card.rank >= HIGH]:
        left = [card for card in left if card not in high]
        hearts = all(card.suit is Suit.HEARTS for card in high)
        tricks = "a trick" if len(high) == 1 else "tricks"
        prize = "full of hearts" if hearts else "that you don't want"
        yield f"{'all three' if len(high) == 3 else the(high)} could win {tricks} {prize}"
    kept_of = {card.suit: [each for each in kept if each.suit is card.suit] for card in cards}
    singles = [suit for suit, rest in kept_of.items() if len(rest) == 1 and suit is not Suit.SPADES]
    if singles:
        yield f"you keep just {listed(f'one {suit.singular}' for suit in singles)}, close to a void"
    for suit, rest in kept_of.items():
        if short := [card for card in left if card.suit is suit and suit not in singles]:
            if rest[0].rank < short[0].rank:
                yield f"you can spare {the(short)}, with {the(rest[:1])} to play low"
            else:
                few = counted(len(rest), suit.singular)
                yield f"without {the(short)} you are down to {few}, nearer a void"


def low_spades(kept: Cards) -> int:
    return sum(card.suit is Suit.SPADES and card.rank < QUEEN for card in kept)


def few_spades(guards: int) -> str:
    return f"only {counted(guards, 'low spade')}" if guards else "no low spade"
