"""Words for a move. Every sentence is worked out from one seat's view, and is true of it."""

from collections.abc import Iterator

from games.hearts.coach.drawbacks import drawbacks_of_card
from games.hearts.coach.knowledge import Knowledge
from games.hearts.coach.passes import drawbacks_of_pass, reason_to_pass
from games.hearts.coach.phrases import the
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
    return next(_drawbacks(Knowledge(view), move, voice), None)


def contrast(view: HeartsView, move: Move, better: Move, voice: Voice) -> str | None:
    """What is wrong with a move and not with a better one."""
    known = Knowledge(view)
    shared = set(_drawbacks(known, better, voice))
    if own := [each for each in _drawbacks(known, move, voice) if each not in shared]:
        return own[0]
    kept = [card for card in better.cards if card not in move.cards]
    spent = [card for card in move.cards if card not in better.cards]
    if max(card.rank for card in kept) > max(card.rank for card in spent):
        return f"It gives up {the(spent)} and leaves you holding {the(kept)}."
    return None


def _drawbacks(known: Knowledge, move: Move, voice: Voice) -> Iterator[str]:
    if known.view.passing:
        return drawbacks_of_pass(known, move.cards)
    return drawbacks_of_card(known, move.cards[0], voice)
