"""What speaks for a lead."""

from collections.abc import Iterator

from games.cards import QUEEN, Card, Suit
from games.hearts.coach.knowledge import THE_JACK, THE_QUEEN, Knowledge, catches_queen
from games.hearts.coach.phrases import moon_warning, sentence, share, the
from games.voice import Voice, counted, listed

# With this many cards of a suit in the other hands, all three seats will probably follow.
PLENTY_OUT = 7


def reasons_to_lead(known: Knowledge, card: Card, voice: Voice) -> Iterator[str]:
    suit, higher, lower = card.suit, known.higher(card), known.lower(card)
    if known.jack_counts and card is THE_JACK and not higher:
        yield "Nobody can beat it, so its −10 is yours."
    if card is THE_QUEEN and known.sure_to_lose(card):
        yield f"No spade is out but {the(higher)}, so someone else must take your queen."
    if known.has_moon_hand:
        yield from _reasons_to_shoot(known, card)
    if card is THE_QUEEN and higher:
        over = listed((each.label for each in higher), "or")
        yield f"It is a gamble: you are rid of her only if the {over} is played on this trick."
    if card is THE_QUEEN and (way_out := _way_out(known, card)):
        yield f"You take her now, but keep the {way_out.label} to get off the lead afterwards."
    if (warning := moon_warning(known, voice)) and suit is Suit.HEARTS and not higher:
        yield f"{warning}. Nobody can beat this heart, so it stops the moon."
    if suit is Suit.SPADES and card.rank < QUEEN and known.queen_is_out:
        holder = known.holder(THE_QUEEN)
        whose = "whoever holds her" if holder is None else f"{voice.name(holder)}, who holds her,"
        yield f"The Q♠ can't land on you under it, and {whose} must give up a spade."
    if known.sure_to_lose(card):
        yield sentence(f"{share(known, higher, suit, 'higher')}, so someone else takes the trick")
    if not any(known.higher(other) for other in known.view.legal):
        yield "Nobody can beat any card that you may lead, so this trick is yours either way."
    if higher and all(
        known.are_equals(card, each) for each in known.view.legal if known.higher(each)
    ):
        odds = share(known, higher, suit, "higher")
        yield f"Any other lead is sure to win the trick. This one may not: {odds}."
    if known.jack_counts and suit is Suit.DIAMONDS and THE_JACK in lower:
        yield "It beats the J♦, so if the jack falls under it you may win the −10."
    if known.held(suit) == (card,) and len(known.out(suit)) > 3:
        what = (
            "the Q♠" if THE_QUEEN in known.view.hand and card is not THE_QUEEN else "what you like"
        )
        yield f"It is your last {suit.singular}: when the suit is led, you can discard {what}."
    if len(lower) <= 2 and len(higher) > len(lower):
        yield sentence(
            f"{share(known, higher, suit, 'higher')}, so someone else may well take the trick"
        )
    yield from reasons_to_risk(known, card)


def _reasons_to_shoot(known: Knowledge, card: Card) -> Iterator[str]:
    higher, moon = known.higher(card), "nobody else has a point: you can still shoot the moon"
    draws_queen = card is THE_QUEEN or (catches_queen(card) and known.queen_is_out)
    if known.view.points[known.seat] or card.suit is Suit.HEARTS or draws_queen:
        if not higher:
            yield f"Nobody can beat it, and {moon}."
        if len(higher) <= 2 and len(known.lower(card)) >= len(higher):
            yield f"Only {the(higher)} can beat it, and {moon}."
        top = known.held(card.suit)[-1]
        if known.is_on_a_moon and known.danger(card) > 0.5 and not known.higher(top):
            yield f"It wins if the others duck, and saves the {top.label}. {sentence(moon)}"


def reasons_to_risk(known: Knowledge, card: Card) -> Iterator[str]:
    """For a card, led or played on top, that may well take the trick. There is always one."""
    suit, out, lower = card.suit, known.out(card.suit), known.lower(card)
    guards, is_high = known.guards(card), len(lower) > len(known.higher(card))
    queen_may_fall = known.queen_is_out and known.may_follow([THE_QUEEN])
    looks_clean = not known.trick_points and suit is not Suit.HEARTS and card is not THE_QUEEN
    all_may_follow = len(out) + len(known.on_table) >= PLENTY_OUT and not known.void_after(suit)
    if looks_clean and all_may_follow and not (catches_queen(card) and queen_may_fall):
        safe = f"Others hold {len(out)} {suit.plural} and nobody after you is known to lack them"
        if is_high:
            yield f"{safe}, so this is a good time to spend a high one."
        if len(known.held(suit)) == 2 and not known.on_table:
            yield f"{safe}. After this you are one card from a void."
        if guards and not known.are_equals(card, guards[0]):
            yield f"{safe}, so you can save {the(guards[:1])} for a riskier trick."
    way_out = None if known.on_table else _way_out(known, card)
    draws_queen = card is THE_QUEEN or (catches_queen(card) and queen_may_fall)
    if way_out and is_high and not draws_queen:
        yield (
            "It is likely to win a trick sooner or later."
            f" Play it while you still have the {way_out.label} to get off the lead."
        )
    if not queen_may_fall and THE_QUEEN not in (card, *known.on_table) and is_high:
        most = known.trick_points + (suit is Suit.HEARTS)
        most += min(len(known.still_to_play), len(known.out(Suit.HEARTS)))
        cost = f"at most {counted(most, 'point')}" if most else "nothing"
        safe = (
            "can't fall on this trick"
            if THE_QUEEN in (*known.unseen, *known.view.hand)
            else "is gone"
        )
        yield f"The Q♠ {safe}, so being rid of this likely winner costs {cost}."
    if not out:
        yield f"Nobody else has {suit.plural}, so it takes the trick and you lead again."
    odds = share(known, known.higher(card), suit, "higher")
    if any(not known.are_equals(card, guard) for guard in guards):
        yield f"It saves {the(guards[:1])} for later, and {odds} than the {card.label}."
    if known.held(suit) == (card,):
        yield f"It rids you of your last {suit.singular}, and {odds}."
    if way_out:
        yield f"It saves the {way_out.label} for when you must get off the lead, and {odds}."
    if guards:
        yield f"It is as good as your {guards[0].label}, your lowest {suit.singular}, and {odds}."
    yield f"It is as low as you can go in {suit.plural}, and {odds}."


def _way_out(known: Knowledge, card: Card) -> Card | None:
    """The legal lead that is likeliest to be beaten, if it is likelier than this one."""
    low = min(filter(known.higher, known.view.legal), key=known.danger, default=None)
    limit = min(known.danger(card), 0.5 if known.higher(card) else 0.6)
    return low if low and low is not THE_QUEEN and known.danger(low) < limit else None
