"""What speaks for a pass, and what against it."""

from collections.abc import Iterator

from games.cards import JACK, QUEEN, Card, Suit
from games.hearts.coach.knowledge import (
    HIGH,
    LOW,
    THE_JACK,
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
    guards = _guards(kept)
    if spades := [card for card in left if card is THE_QUEEN or catches_queen(card)]:
        left = [card for card in left if card not in spades]
        harm = "cost you 13 points" if THE_QUEEN in (*spades, *kept) else "catch the queen"
        yield f"{the(spades)} could {harm}" + (
            f", with {_few(guards)} to play first" if guards < ENOUGH_GUARDS else ""
        )
    voids = [suit for suit in Suit if all(card.suit is not suit for card in kept)]
    if emptied := [suit for suit in voids if any(card.suit is suit for card in left)]:
        left = [card for card in left if card.suit not in emptied]
        suits = listed((suit.plural for suit in emptied), "or")
        yield f"you keep no {suits}, so unless you are passed some you can discard on them"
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
                yield f"without {the(short)} you are down to {counted(len(rest), suit.singular)}"


def drawbacks_of_pass(known: Knowledge, cards: Cards) -> Iterator[str]:
    kept = tuple(card for card in known.view.hand if card not in cards)
    guards = _guards(kept)
    exposed = [card for card in kept if card is THE_QUEEN or catches_queen(card)]
    if exposed and guards < ENOUGH_GUARDS - 1:
        yield f"It keeps {the(exposed)} with {_few(guards)} to play when spades are led."
    hearts = known.held(Suit.HEARTS)
    if len(hearts) >= 6 and Card.ACE_OF_HEARTS in cards:
        yield f"It gives away the A♥, and with {len(hearts)} hearts you might have shot the moon."
    if known.jack_counts and THE_JACK in cards:
        yield "It gives away the J♦, which is worth −10."
    if spades := [card for card in cards if card.suit is Suit.SPADES and card.rank < QUEEN]:
        yield f"It gives up {the(spades)}. Spades below the queen are your shelter from her."
    for suit in (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS):
        rest = [card for card in kept if card.suit is suit]
        if rest and rest[0].rank >= HIGH - 1 and rest[-1].rank >= JACK:
            yield f"It keeps {the(rest)} with no low {suit.singular} to duck with."
    top = max(kept, key=lambda card: card.rank)
    if (low := [card for card in cards if card.rank <= LOW]) and top.rank >= QUEEN:
        yield f"It gives up {the(low)}, which would seldom win a trick, and keeps {the([top])}."


def _guards(kept: tuple[Card, ...]) -> int:
    return sum(card.suit is Suit.SPADES and card.rank < QUEEN for card in kept)


def _few(guards: int) -> str:
    return f"only {counted(guards, 'low spade')}" if guards else "no low spade"
