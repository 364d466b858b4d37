"""Computer players for TAHEET. Each sees only its own seat's view.

`search` is imported on first use, since it loads numba.
"""

from collections.abc import Sequence
from random import Random

from games.contract import Advice, Level
from games.estimates import Estimate
from games.moves import Move, Verb
from games.taheet.bots import relaxed, thumb
from games.taheet.coach import drawback, explain
from games.taheet.reading import Reading
from games.taheet.view import TaheetView
from games.voice import Voice

__all__ = ["advise", "drawback", "evaluate", "explain"]


def advise(view: TaheetView, level: Level, rng: Random, voice: Voice) -> Advice:
    assert view.seat is not None
    if view.request:
        move = Move(view.seat, Verb.ACCEPT)
    elif level is Level.CHALLENGE:
        from games.taheet.bots import search

        move = search.choose(view, rng)
    elif len(view.legal) == 1:
        move = Move.play(view.seat, view.legal[0])
    elif level is Level.STANDARD:
        move = Move.play(view.seat, thumb.choose(Reading.short(view), rng))
    else:
        return relaxed.advise(view, view.seat, rng)
    return Advice(move, explain(view, move, voice))


def evaluate(view: TaheetView, rng: Random, moves: Sequence[Move]) -> list[Estimate]:
    """What each of the seat's moves adds to its chance of losing the Stage, in the order given."""
    from games.taheet.bots import search

    return search.evaluate(view, rng, moves)
