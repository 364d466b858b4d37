"""Where a card has no fault of its own: what a better one has over it."""

from games.cards import Card
from games.moves import Move
from games.taheet.coach.phrases import has_none, rank_among_others, supply
from games.taheet.reading import Reading
from games.taheet.view import TaheetView
from games.voice import Voice


def contrast(view: TaheetView, move: Move, better: Move, voice: Voice) -> str | None:
    if not (move.cards and better.cards):
        return None
    reading, card, kept = Reading.full(view), move.cards[0], better.cards[0]
    if not view.trick and len(reading.others) == 1:
        return _against_one(reading, card, kept, voice)
    return _hard_to_shed(reading, kept, voice)


def _against_one(reading: Reading, card: Card, kept: Card, voice: Voice) -> str | None:
    beaters, more = _beaters(reading, card), _beaters(reading, kept)
    if beaters >= more:
        return _hard_to_shed(reading, kept, voice)
    name, suit = voice.name(reading.others[0]), card.suit.singular
    if not beaters:
        return f"No {suit} that {name} holds can beat it, so you will have to lead again."
    odds = f"{beaters} of {name}'s cards can beat it, and {more} can beat the {kept.label}"
    return f"It is likelier to leave you on lead: {odds}."


def _hard_to_shed(reading: Reading, kept: Card, voice: Voice) -> str | None:
    suit, out = kept.suit, reading.elsewhere(kept.suit)
    keeps = f"It keeps the {kept.label}"
    void = next((seat for seat in reading.others if reading.is_void(seat, suit)), None)
    if void is not None:
        return f"{keeps}, which may pick up later: {has_none(voice, void, suit)}."
    if len(out) < len(reading.others):
        return f"{keeps}, which may pick up later. {supply(reading, suit, voice)}."
    if 2 * _beaters(reading, kept) < len(out):
        return f"{keeps}, which is hard to shed later. {rank_among_others(reading, kept)}"
    return None


def _beaters(reading: Reading, card: Card) -> int:
    return sum(other.rank > card.rank for other in reading.elsewhere(card.suit))
