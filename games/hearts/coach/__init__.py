"""Words for a move. Every sentence is worked out from one seat's view, and is true of it."""

from games.hearts.coach.drawbacks import drawbacks_of_card
from games.hearts.coach.knowledge import Knowledge
from games.hearts.coach.moons import drawbacks_for_moons
from games.hearts.coach.outlook import Fault, Harm, figures, is_telling, main_harms
from games.hearts.coach.pass_drawbacks import drawbacks_of_pass
from games.hearts.coach.passes import reason_to_pass
from games.hearts.coach.phrases import moon_warning, the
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
    known, harms = Knowledge(view), Harm.TRICKS | Harm.LOST_JACK
    if known.has_moon_hand and (view.passing or view.points[known.seat]):
        harms |= Harm.LOST_MOON
    if moon_warning(known, voice):
        harms |= Harm.OTHERS_MOON
    return next(
        (each.text for each in faults(known, move, None, voice) if each.harms & harms), None
    )


def contrast(view: HeartsView, move: Move, better: Move, voice: Voice) -> str | None:
    """Why a move is worse than another. Playouts find the harm that the reason must explain."""
    from games.hearts.bots.review import outlooks  # Late, as it loads numba.

    known = Knowledge(view)
    played, best = outlooks(known, (move.cards, better.cards))
    harms, found = main_harms(played, best), faults(known, move, better, voice)
    instead = "the better pass" if view.passing else the(better.cards)
    for harm in harms:
        if text := next((each.text for each in found if harm in each.harms), None):
            proof = figures(harm, played, best, instead)
            return f"{text} {proof}" if is_telling(harm, played, best) else text
    return figures(harms[0], played, best, instead) if harms else None


def faults(known: Knowledge, move: Move, better: Move | None, voice: Voice) -> list[Fault]:
    """All that speaks against a move, beside a better one or else beside all the others."""
    view, card = known.view, move.cards[0]
    if view.passing:
        return list(drawbacks_of_pass(known, move.cards, better.cards if better else None))
    rivals = better.cards if better else view.legal
    others = [other for other in rivals if not known.are_equals(card, other)]
    if not others or view.nothing_at_stake:
        return []
    return [
        *drawbacks_for_moons(known, card, others, voice),
        *drawbacks_of_card(known, card, others, voice),
    ]
