"""What speaks against a pass, beside a better one if that is given. The gravest comes first."""

from collections.abc import Iterator

from games.cards import JACK, QUEEN, Suit, in_order, of_suit
from games.hearts.coach.drawbacks import QUEEN_HARM
from games.hearts.coach.knowledge import (
    HIGH,
    LOW,
    THE_JACK,
    THE_QUEEN,
    Cards,
    Knowledge,
    catches_queen,
    highest_of,
)
from games.hearts.coach.outlook import Fault, Harm
from games.hearts.coach.passes import ENOUGH_GUARDS, few_spades, low_spades
from games.hearts.coach.phrases import the
from games.voice import counted


def drawbacks_of_pass(known: Knowledge, cards: Cards, better: Cards | None) -> Iterator[Fault]:
    kept = tuple(card for card in known.view.hand if card not in cards)
    # Only the cards in which the two passes differ can be to blame.
    given = tuple(card for card in cards if card not in (better or ()))
    held = tuple(card for card in kept if better is None or card in better)
    if known.jack_counts and THE_JACK in given:
        yield Fault(Harm.LOST_JACK, "It gives away the J♦, which is worth −10.")
    catchers = [card for card in given if card.suit is Suit.DIAMONDS and card.rank > JACK]
    if known.jack_counts and catchers:
        yield Fault(
            Harm.LOST_JACK, f"It gives away {the(catchers)}, which could help you win the J♦."
        )
    yield from (Fault(QUEEN_HARM, text) for text in _for_the_queen(kept, given, held))
    if tops := [card for card in given if card.rank >= QUEEN]:
        yield Fault(Harm.LOST_MOON, f"It gives away {the(tops)}, which you would need for a moon.")
    if hearts := [card for card in tops if card.suit is Suit.HEARTS]:
        yield Fault(Harm.OTHERS_MOON, f"It gives away {the(hearts)}, which could stop a moon.")
    yield from (Fault(Harm.TRICKS, text) for text in _for_tricks(kept, given, held))
    if better:
        yield from (Fault(Harm.TRICKS, text) for text in _for_shape(kept, given, held))


def _for_the_queen(kept: Cards, given: Cards, held: Cards) -> Iterator[str]:
    guards = low_spades(kept)
    exposed = [card for card in held if card is THE_QUEEN or catches_queen(card)]
    if exposed and guards < ENOUGH_GUARDS:
        yield f"It keeps {the(exposed)} with {few_spades(guards)} to play when spades are led."
    if spades := [card for card in given if card.suit is Suit.SPADES and card.rank < QUEEN]:
        yield f"It gives up {the(spades)}, and spades below the queen are your shelter from her."
    if THE_QUEEN in given and guards >= ENOUGH_GUARDS - 1:
        yield (
            f"It gives away the Q♠, who is safer behind your {guards} low spades"
            " than in a hand that can drop her on you."
        )


def _for_tricks(kept: Cards, given: Cards, held: Cards) -> Iterator[str]:
    for suit in (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS):
        rest = in_order(of_suit(kept, suit))
        if of_suit(held, suit) and rest[0].rank >= HIGH - 1 and rest[-1].rank >= JACK:
            yield f"It keeps {the(rest)} with no low {suit.singular} to duck with."
    top = highest_of(held)
    if (low := [card for card in given if card.rank <= LOW]) and top.rank >= HIGH:
        yield f"It gives up {the(low)}, which would seldom win a trick, and keeps {the([top])}."


def _for_shape(kept: Cards, given: Cards, held: Cards) -> Iterator[str]:
    """These hold only beside the one better pass, of which `held` is the part that was kept."""
    after = (*(card for card in kept if card not in held), *given)
    shorter = [suit for suit in Suit if len(of_suit(after, suit)) < len(of_suit(kept, suit))]
    for suit in shorter:
        if not of_suit(after, suit):
            yield (
                f"It keeps {the(in_order(of_suit(kept, suit)))}, when a hand with no {suit.plural}"
                " could discard its dangerous cards on them."
            )
    for suit in shorter:
        if len(of_suit(after, suit)) <= 2 and suit is not Suit.SPADES:
            yield (
                f"It keeps {counted(len(of_suit(kept, suit)), suit.singular)} where you could keep"
                f" {len(of_suit(after, suit))}, so it takes longer before you can discard on them."
            )
    for card in given:
        cover = [each for each in kept if each.suit is card.suit and each.rank <= LOW + 2]
        if card.rank >= HIGH and len(cover) >= 2:
            yield (
                f"The {card.label} was in little danger with {the(cover)} to play first,"
                f" so passing it does less for you than passing {the(held)}."
            )
    if (top := highest_of(held)).rank >= HIGH and top.suit is not Suit.SPADES:
        prize = (
            "a trick full of hearts" if top.suit is Suit.HEARTS else "a trick that you don't want"
        )
        yield f"It keeps {the([top])}, which could win {prize}."
