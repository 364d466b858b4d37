"""What is wrong with the hand that a card leaves, beside the hand that playing `kept` would."""

from collections.abc import Iterator

from games.cards import Card
from games.taheet.coach.drawbacks import keeps_higher, unshed
from games.taheet.coach.phrases import RISKY, has_none, supply
from games.taheet.reading import Reading
from games.voice import Voice


def after_low_card(reading: Reading, card: Card, kept: Card) -> str:
    if reading.chance_of_pick_up(kept) < RISKY:
        return unshed(reading, kept)
    return f"It spends the {card.label} and keeps the {kept.label}, which is riskier later on."


def after_discard(reading: Reading, card: Card, kept: Card, voice: Voice) -> Iterator[str]:
    taker = None if reading.must_burn else reading.top_owner
    if kept.suit is not card.suit:
        if taker is not None and reading.view.counts[taker] and reading.is_void(taker, kept.suit):
            yield (
                f"{has_none(voice, taker, kept.suit)}, so yours may pick up later."
                f" Giving {voice.name(taker)} the {kept.label} would have made that suit safer."
            )
        yield from still_held(reading, kept, voice)
        if is_low(reading, card) and card is reading.mine(card.suit)[0]:
            yield spends_way_out(card)
    elif (
        taker not in (None, reading.seat)
        and kept.rank > card.rank
        and not reading.elsewhere(card.suit)
    ):
        yield (
            f"It gives away the {card.label}, which can't beat your {kept.label}."
            " Give the higher card, and you can lead the lower one to be beaten."
        )
    if kept.rank > card.rank:
        yield keeps_higher(kept)


def still_held(reading: Reading, kept: Card, voice: Voice) -> Iterator[str]:
    suit, out, is_lead = kept.suit, reading.elsewhere(kept.suit), not reading.view.trick
    if not reading.others:
        return
    keeps, held = f"It keeps the {kept.label}", supply(reading, suit, voice)
    for seat in reading.others:
        if reading.is_void(seat, suit):
            yield f"{keeps}, which may pick up later: {has_none(voice, seat, suit)}."
    if len(out) < len(reading.others):
        yield f"{keeps}, which may pick up later. {held}."
    if len(reading.mine(suit)) == 1 and len(out) > (len(reading.others) if is_lead else 0):
        frees = f"Without it you could give a TAHEET when {suit.plural} are led."
        yield f"{keeps}, your last {suit.singular}. {frees}"
    if out and not is_low(reading, kept):
        some = f"{len(out) - beaters(reading, kept)} of the {len(out)} {suit.plural}"
        beats = f"it beats {some if beaters(reading, kept) else f'every {suit.singular}'}"
        yield f"{keeps}, which may top a later trick and pick up: {beats} in other hands."
    if is_lead and len(out) <= 2 * len(reading.others):
        yield f"{keeps}, and {suit.plural} get riskier to lead as they run out. {held}."


def spends_way_out(card: Card) -> str:
    return f"It spends the {card.label}, a low card that could get you out of trouble later."


def is_low(reading: Reading, card: Card) -> bool:
    return share_beaten(reading, card) <= 0.5


def share_beaten(reading: Reading, card: Card) -> float:
    return 1 - beaters(reading, card) / max(len(reading.elsewhere(card.suit)), 1)


def beaters(reading: Reading, card: Card) -> int:
    return sum(other.rank > card.rank for other in reading.elsewhere(card.suit))
