"""What speaks for a discard."""

from collections.abc import Iterator

from games.cards import Card, Suit
from games.hearts.coach.knowledge import THE_JACK, THE_QUEEN, Knowledge, catches_queen
from games.hearts.coach.phrases import moon_warning, share, the
from games.hearts.scoring import PENALTY_CARDS
from games.tricks import Play
from games.voice import Voice


def reasons_to_discard(known: Knowledge, card: Card, best: Play, voice: Voice) -> Iterator[str]:
    suit, lower, higher = card.suit, known.lower(card), known.higher(card)
    is_point = card in PENALTY_CARDS
    keeps_points = not is_point and any(other in PENALTY_CARDS for other in known.view.legal)
    if card is THE_QUEEN:
        yield f"You have no {best.card.suit.plural}, so someone else takes her 13 points."
    if warning := moon_warning(known, voice):
        taker = voice.name(best.seat)
        if is_point and known.moon_threat not in (best.seat, *known.still_to_play):
            yield f"{warning} and can't win this trick, so a heart on it stops the moon."
        if keeps_points and known.moon_threat == best.seat:
            yield f"{warning} and is winning this trick. This gives {taker} no help to a moon."
    if not any(map(known.lower, known.view.hand)):
        yield "None of your cards can beat one that is still out, so you take no more tricks."
    if catches_queen(card) and known.queen_is_out:
        yield "The Q♠ is still out, and this card could catch her later."
    if known.has_moon_hand and not is_point and not known.trick_points and len(higher) > 1:
        yield "It gives nobody a point and keeps your top cards, so you can still shoot the moon."
    if known.is_on_a_moon and not is_point and not known.trick_points:
        yield "It gives nobody a point, so you can still shoot the moon."
    if known.held(suit) == (card,) and lower:
        yield f"It is your last {suit.singular}, so no {suit.singular} lead can catch you later."
    if len(lower) >= len(higher) and lower:
        odds = share(known, lower, suit, "lower")
        yield f"It could win a later trick that you don't want: {odds}."
    if len(known.held(Suit.HEARTS)) == len(known.view.hand):
        yield "You hold only hearts, so whichever you play puts a point on someone else's trick."
    if is_point:
        yield "It puts a point on someone else's trick."
    if known.held(suit) == (card,) and higher and len(known.view.hand) > 2:
        yield f"It is your last {suit.singular}, so you can discard when {suit.plural} are led."
    if not known.out(suit):
        yield f"Nobody else has {suit.plural}, so leading it later would win you the trick."
    if known.jack_counts and THE_JACK in known.view.legal and card is not THE_JACK:
        yield "It keeps the J♦, whose −10 would go to whoever takes this trick."
    rest = [other for other in known.held(suit) if other is not card]
    if not rest:
        yield f"A discard can't take the trick, and {share(known, higher, suit, 'higher')}."
    if guards := known.guards(card):
        yield f"You can spare it: you still have {the(guards[:1])} to play low in {suit.plural}."
    yield f"A discard can't take the trick, and it leaves you only {the(rest)} in {suit.plural}."
