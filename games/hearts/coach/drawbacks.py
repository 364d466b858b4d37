"""What speaks against a card. Each function yields true sentences, the gravest first."""

from collections.abc import Iterator

from games.cards import QUEEN, Card, Suit
from games.hearts.coach.knowledge import THE_JACK, THE_QUEEN, Knowledge, catches_queen
from games.hearts.coach.phrases import looming_discard, moon_warning, sentence, share, the
from games.hearts.scoring import PENALTY_CARDS, penalty
from games.tricks import Play
from games.voice import Voice, counted


def drawbacks_of_card(known: Knowledge, card: Card, voice: Voice) -> Iterator[str]:
    others = [other for other in known.view.legal if not known.are_equals(card, other)]
    if not others or known.view.nothing_at_stake:
        return
    if known.winning is None:
        yield from _of_lead(known, card, voice)
    elif known.goes_on_top(card):
        yield from _of_climbing(known, card, others, voice)
    else:
        yield from _of_losing(known, card, others, known.winning, voice)


def _of_lead(known: Knowledge, card: Card, voice: Voice) -> Iterator[str]:
    suit, higher, lower = card.suit, known.higher(card), known.lower(card)
    if known.has_moon_hand and known.view.points[known.seat] and higher:
        odds = share(known, higher, suit, "higher")
        yield f"You have every point so far, and it puts the moon at risk: {odds}."
    if card is THE_QUEEN and not known.sure_to_lose(card):
        yield "Unless someone plays a higher spade, you take your own queen."
    if catches_queen(card) and known.queen_is_out:
        yield "The Q♠ is still out, and can be played under it."
    if known.jack_counts and card is THE_JACK and higher:
        yield f"It offers the −10 to whoever holds {the(higher[-1:])}."
    if not known.out(suit):
        yield f"Nobody else has {suit.plural}, so you take the trick and all that is thrown on it."
    if lower and (looming := looming_discard(known, suit, voice)):
        yield f"It {'may win' if higher else 'wins'} the trick, and {looming}."
    top = known.held(suit)[-1]
    exposed = THE_QUEEN if THE_QUEEN in known.held(suit) else top
    is_exposed = exposed is THE_QUEEN or (catches_queen(exposed) and known.queen_is_out)
    if is_exposed and card.rank < QUEEN:
        yield f"It uses up one of the low spades that guard your {exposed.label}."
    if len(lower) > len(higher):
        prize = "a trick of hearts" if suit is Suit.HEARTS else "the trick"
        yield sentence(f"{share(known, lower, suit, 'lower')}, so it may well win {prize}")
    if not lower and not known.are_equals(card, top):
        yield f"It spends your safest {suit.singular}, and leaves you with {the([top])}."


def _of_climbing(known: Knowledge, card: Card, others: list[Card], voice: Voice) -> Iterator[str]:
    is_sure = known.sure_to_win(card)
    takes = "takes" if is_sure else "may take"
    ducks = [other for other in others if not known.goes_on_top(other)]
    if card is THE_QUEEN:
        yield f"It {takes} the trick, and her 13 points with it."
    queen_may_fall = known.queen_is_out and known.may_follow([THE_QUEEN])
    if catches_queen(card) and queen_may_fall and not catches_queen(others[0]):
        yield "The Q♠ is still out, and someone after you can play her under it."
    if known.is_safe_first_trick and others[-1].rank > card.rank:
        yield _wasted_first_trick(others)
    if ducks:
        instead = f"{the(ducks[-1:])} would have stayed under"
        if points := known.trick_points + penalty([card]):
            yield f"It {takes} a trick with {counted(points, 'point')} in it, when {instead}."
        if looming := looming_discard(known, card.suit, voice):
            yield f"It {takes} the trick, and {looming}."
        yield f"It {takes} the trick and leaves you to lead, when {instead}."
    if is_sure and others[-1].rank > card.rank and others[-1] is not THE_QUEEN:
        yield f"The trick was yours anyway, and you still hold {the(others[-1:])}."
    if others[0].rank < card.rank and known.may_follow(known.higher(others[0])):
        yield f"It is harder for those after you to beat than {the(others[:1])}."


def _of_losing(
    known: Knowledge, card: Card, others: list[Card], best: Play, voice: Voice
) -> Iterator[str]:
    """For a duck or a discard."""
    has_points = known.trick_points or card in PENALTY_CARDS
    winners = [other for other in others if known.goes_on_top(other)]
    if has_points and known.has_moon_hand and known.view.points[known.seat]:
        yield "You had every point so far, and this gives up your chance of the moon."
    warning = moon_warning(known, voice)
    if warning and known.moon_threat == best.seat:
        if has_points and winners:
            yield f"{warning}, and {the(winners[-1:])} could have fought for this trick."
        if card in PENALTY_CARDS and card.suit is not best.card.suit:
            yield f"{warning} and is winning this trick, so it feeds a moon."
    if known.jack_counts and card is THE_JACK:
        yield "It hands the −10 to whoever takes the trick."
    if known.jack_counts and THE_JACK in known.on_table and winners:
        yield f"It lets the J♦ and its −10 go, when {the(winners[-1:])} could have fought for it."
    spare = [other for other in others if other not in winners]
    if THE_QUEEN in spare:
        yield "It misses a safe chance to be rid of the Q♠."
    catchers = [other for other in spare if catches_queen(other)]
    if catchers and known.queen_is_out and not catches_queen(card):
        yield f"It keeps {the(catchers)}, which could catch the Q♠ later."
    if card is THE_QUEEN:
        return
    if winners and not known.still_to_play and not has_points and winners[-1] is not THE_QUEEN:
        yield f"The trick had no points, so it was a free chance to be rid of {the(winners[-1:])}."
    if winners and known.is_safe_first_trick:
        yield _wasted_first_trick(winners)
    riskier = [other for other in spare if len(known.lower(other)) > len(known.lower(card))]
    if riskier:
        worst = max(reversed(riskier), key=lambda other: len(known.lower(other)))
        odds = share(known, known.lower(worst), worst.suit, "lower")
        yield f"It keeps {the([worst])}, which could win a trick later: {odds}."


def _wasted_first_trick(clubs: list[Card]) -> str:
    return f"Points almost never fall on the first trick, so it was the time for {the(clubs[-1:])}."
