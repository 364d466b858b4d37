"""Computer players for Hearts. Each decides from one seat's view alone."""

from random import Random

from games.contract import Advice, Level
from games.hearts.bots import relaxed, standard
from games.hearts.coach import explain
from games.hearts.coach.knowledge import Knowledge
from games.hearts.view import HeartsView
from games.moves import Move, Verb
from games.voice import Voice


def advise(view: HeartsView, level: Level, rng: Random, voice: Voice) -> Advice:
    known = Knowledge(view)
    player = relaxed if level is Level.RELAXED else standard
    if view.passing:
        move = Move(known.seat, Verb.PASS, player.choose_pass(known))
    else:
        move = Move.play(known.seat, player.choose_card(known))
    return Advice(move, explain(view, move, voice))
