"""Computer players for Hearts."""

from random import Random

from games.contract import Advice, Level
from games.hearts.view import HeartsView
from games.moves import Move, Verb
from games.voice import Voice


def advise(view: HeartsView, level: Level, rng: Random, voice: Voice) -> Advice:
    assert view.seat is not None
    if view.passing:
        cards = tuple(sorted(view.hand, key=lambda card: card.rank)[-3:])
        return Advice(Move(view.seat, Verb.PASS, cards), "Pass your three highest cards.")
    card = min(view.legal, key=lambda card: card.rank)
    return Advice(Move.play(view.seat, card), f"Play the {card.label}. It is your lowest.")
