"""What speaks for a card of the suit led."""

from collections.abc import Iterator

from games.cards import JACK, QUEEN, Card, Suit
from games.hearts.coach.knowledge import HIGH, THE_JACK, THE_QUEEN, Knowledge, catches_queen
from games.hearts.coach.leads import reasons_to_risk
from games.hearts.coach.phrases import looming_discard, moon_warning, the
from games.hearts.scoring import penalty
from games.tricks import Play
from games.voice import Voice, counted


def reasons_to_duck(known: Knowledge, card: Card, best: Play, voice: Voice) -> Iterator[str]:
    under = f"It stays under {voice.name(best.seat)}'s {best.card.label}"
    if card is THE_QUEEN:
        yield f"{under}, so someone else takes her 13 points."
    others = [each for each in known.view.legal if not known.are_equals(card, each)]
    ducks = [each for each in others if not known.goes_on_top(each)]
    kept = [each for each in ducks if each.rank > card.rank]
    if kept and known.has_moon_hand:
        yield f"{under}, and saves {the(kept[-1:])} in case you try for the moon."
    jack_is_live = known.jack_counts and THE_JACK in (*known.unseen, *kept)
    if kept and jack_is_live and card.suit is Suit.DIAMONDS and kept[-1].rank >= JACK:
        yield f"{under}, and saves {the(kept[-1:])} for a try at the J♦'s −10."
    if kept and (warning := moon_warning(known, voice)):
        yield f"{under}. {warning}, and {the(kept[-1:])} may yet help you to stop a moon."
    if len(ducks) < len(others):
        if known.trick_points:
            yield f"{under}, and the trick holds {counted(known.trick_points, 'point')}."
        if looming := looming_discard(known, card.suit, voice):
            yield f"{under}, and {looming}."
        if catches_queen(others[-1]) and known.queen_is_out and known.may_follow([THE_QUEEN]):
            yield f"{under}. The Q♠ is still out, and could land on your {others[-1].label}."
        if THE_QUEEN in others and known.goes_on_top(THE_QUEEN):
            yield f"{under}. Your Q♠ would go on top, so she must wait."
    if ducks and ducks[0].rank < card.rank:
        yield f"{under}, and saves {the(ducks[:1])} for when you need to go lower."
    if len(ducks) == len(others):
        yield f"{under}, as all your {card.suit.plural} do: you can't take this trick."
    yield f"{under}, so you take nothing and don't have to lead next."


def reasons_to_climb(known: Knowledge, card: Card, best: Play, voice: Voice) -> Iterator[str]:
    view, is_sure = known.view, known.sure_to_win(card)
    points = known.trick_points + penalty([card])
    takes = "It takes the trick" if is_sure else "If it holds, it takes the trick"
    if known.jack_counts and THE_JACK in (card, *known.on_table):
        yield f"{takes}, and with it the J♦'s −10."
    could_duck = not known.goes_on_top(view.legal[0])
    # Nothing short of a moon is worth taking the queen by choice.
    invites_queen = could_duck and THE_QUEEN in (card, *known.on_table)
    is_wasted = known.sure_to_win(view.legal[0]) and not known.are_equals(card, view.legal[0])
    if points and not is_wasted and (known.has_moon_hand or (invites_queen and known.can_shoot)):
        yield f"{takes}. Nobody else has a point, so you can still shoot the moon."
    if known.is_on_a_moon and could_duck and is_sure:
        yield f"{takes} and the lead. Nobody else has a point, so you can still shoot the moon."
    queen_may_fall = known.queen_is_out and known.may_follow([THE_QUEEN])
    if catches_queen(card) and queen_may_fall and known.has_moon_hand:
        yield "It may catch the Q♠. Nobody else has a point, so you can still shoot the moon."
    if points and could_duck and (warning := moon_warning(known, voice)):
        yield f"{warning}. {takes} and stops the moon."
    is_high = card.rank >= HIGH
    is_shelter = card.suit is Suit.SPADES and card.rank < QUEEN and known.queen_is_out
    is_burden = is_high and not is_shelter
    if known.is_safe_first_trick and (is_high or known.are_equals(card, view.legal[-1])):
        gain = "spend a high club" if is_high else "risk taking it"
        yield f"Points almost never fall on the first trick, so you can afford to {gain}."
    if not known.still_to_play and not points:
        gain = f"are rid of a high {card.suit.singular}" if is_burden else "choose the next lead"
        yield f"You play last and the trick has no points, so you take it free and {gain}."
    if is_shelter and not points:
        yield "It is below the Q♠, so she can't land on you in this trick."
    if catches_queen(card) and known.queen_is_out and not queen_may_fall:
        yield "Nobody after you can play the Q♠, so you are rid of a card that could catch her."
    if not could_duck:
        yield from _making_the_best_of_it(known, card, best)
    if not known.still_to_play:
        yield (
            f"It costs {counted(points, 'point')} now, but you choose the next lead"
            f" and keep {the(view.legal[:1])} for later."
        )
    yield from reasons_to_risk(known, card)


def _making_the_best_of_it(known: Knowledge, card: Card, best: Play) -> Iterator[str]:
    stuck = f"You can't get under the {best.card.label}"
    plain = [each for each in known.view.legal if each is not THE_QUEEN]
    if card is THE_QUEEN and known.higher(card):
        yield f"{stuck}, and {the(known.higher(card))} may yet be played over her."
    if THE_QUEEN in known.view.legal and known.are_equals(card, plain[0]):
        yield f"{stuck}, and playing the Q♠ would put her 13 points on top."
    lowest = plain[0]
    if known.are_equals(card, lowest):
        if not known.sure_to_win(card):
            yield f"{stuck}, and this gives those after you the most room to go over."
        yield f"{stuck}, so the trick is yours whichever {card.suit.singular} you play."
    if known.may_well_win(lowest):
        verb = "take" if known.sure_to_win(lowest) else "may take"
        yield f"{stuck} and {verb} the trick anyway, so keep {the([lowest])} for later."
