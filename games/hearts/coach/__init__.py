"""Words for a move. Every sentence is worked out from one seat's view, and is true of it."""

from games.hearts.coach.knowledge import Knowledge
from games.hearts.coach.passes import reason_to_pass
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
