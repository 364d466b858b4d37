"""Words for a move. Every sentence is worked out from one seat's view, and is true of it."""

from games.hearts.coach.drawbacks import drawbacks_of_card
from games.hearts.coach.knowledge import Knowledge
from games.hearts.coach.passes import drawbacks_of_pass, reason_to_pass
from games.hearts.coach.plays import reason_to_play
from games.hearts.view import HeartsView
from games.moves import Move
from games.voice import Voice, listed


def explain(view: HeartsView, move: Move, voice: Voice) -> str:
    """A whole hint: the move, then what speaks for it. "Play the 9♣. It stays under the J♣." """
    known = Knowledge(view)
    cards = listed(card.label for card in move.cards)
    if view.passing:
        return f"Pass the {cards}. {reason_to_pass(known, move.cards)}"
    return f"Play the {cards}. {reason_to_play(known, move.cards[0], voice)}"


def drawback(view: HeartsView, move: Move, voice: Voice) -> str | None:
    """What is wrong with a move that is known to be worse, if something concrete can be said."""
    known = Knowledge(view)
    if view.passing:
        return next(drawbacks_of_pass(known, move.cards), None)
    return next(drawbacks_of_card(known, move.cards[0], voice), None)
