"""Computer players for TAHEET."""

from random import Random

from games.contract import Advice, Level
from games.moves import Move, Verb
from games.taheet.view import TaheetView
from games.voice import Voice


def advise(view: TaheetView, level: Level, rng: Random, voice: Voice) -> Advice:
    assert view.seat is not None
    if view.request:
        return Advice(Move(view.seat, Verb.ACCEPT), "Accept. You finish as a Stage winner.")
    card = rng.choice(view.legal)
    return Advice(Move.play(view.seat, card), f"Play the {card.label}.")
