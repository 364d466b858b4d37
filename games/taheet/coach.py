"""Reasons for moves, in words that are true of the position and use only the seat's view."""

from games.cards import Card
from games.moves import Move, Verb
from games.taheet.reading import Reading
from games.taheet.view import TaheetView
from games.tricks import highest
from games.voice import Voice


def explain(view: TaheetView, move: Move, voice: Voice) -> str:
    if move.verb is Verb.ACCEPT:
        return "Accept. With no cards left, you finish as a Stage winner."
    card = move.cards[0]
    return f"Play the {card.label}. {_reason(Reading.full(view), card, voice)}"


def _reason(reading: Reading, card: Card, voice: Voice) -> str:
    view, suit = reading.view, card.suit
    if view.trick_number == 1 and not view.trick:
        return "Whoever holds it must open the Stage with it."
    if view.trick and suit is not (led := view.trick[0].card.suit):
        return f"You have no {led.plural}, so you can shed any card."
    if view.trick and len(view.legal) == 1:
        return f"It is your only {suit.singular}, and you must follow suit."
    if not reading.tops_trick(card):
        return f"It stays under the {highest(view.trick).card.label}."
    if reading.must_burn or not reading.later:
        return "This trick will Burn, so the card leaves the game."
    for seat in reading.later:
        if view.memory.is_void(seat, suit):
            return f"{voice.subject(seat)} has no {suit.plural}, so the highest one picks up."
    return f"Nobody still to play is known to be out of {suit.plural}."
