"""Computer players for TAHEET. Each sees only its own seat's view."""

from random import Random

from games.contract import Advice, Level
from games.moves import Move, Verb
from games.taheet.bots import relaxed, thumb
from games.taheet.coach import explain
from games.taheet.reading import Reading
from games.taheet.view import TaheetView
from games.voice import Voice


def advise(view: TaheetView, level: Level, rng: Random, voice: Voice) -> Advice:
    assert view.seat is not None
    if view.request:
        move = Move(view.seat, Verb.ACCEPT)
    elif len(view.legal) == 1:
        move = Move.play(view.seat, view.legal[0])
    elif level is Level.RELAXED:
        return relaxed.advise(view, view.seat, rng)
    else:
        reading = Reading.short(view) if level is Level.STANDARD else Reading.full(view)
        move = Move.play(view.seat, thumb.choose(reading, rng))
    return Advice(move, explain(view, move, voice))
