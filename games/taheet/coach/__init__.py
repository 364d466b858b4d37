"""Words for moves: true of the position, and drawn only from the seat's own view."""

from games.moves import Move, Verb
from games.taheet.coach import drawbacks, reasons
from games.taheet.reading import Reading
from games.taheet.view import TaheetView
from games.voice import Voice


def explain(view: TaheetView, move: Move, voice: Voice) -> str:
    """The move as an instruction, and then what can be said for it."""
    if move.verb is Verb.ACCEPT:
        return "Accept. With no cards left, you finish as a Stage winner."
    if move.verb is Verb.DECLINE:
        return "Decline. You keep your cards and play on."
    reading = Reading.full(view)
    if move.target is not None:
        why = reasons.for_request(reading, move.target, voice)
        return f"Ask {voice.name(move.target)} for their cards. {why}"
    card = move.cards[0]
    return f"Play the {card.label}. {reasons.for_card(reading, card, voice)}"


def drawback(view: TaheetView, move: Move, voice: Voice) -> str | None:
    """What is wrong with a move, where there is something concrete to say."""
    if move.verb is Verb.ACCEPT:
        return None
    if move.verb is Verb.DECLINE:
        return "Accepting makes you a Stage winner at once; by declining you can still lose."
    reading = Reading.full(view)
    if move.target is not None:
        return drawbacks.of_request(reading, move.target, voice)
    return drawbacks.of_card(reading, move.cards[0], voice)
