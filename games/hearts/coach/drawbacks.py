"""What speaks against a card, beside others that could be played. The gravest comes first."""

from collections.abc import Iterator

from games.cards import JACK, QUEEN, Card, Suit
from games.hearts.coach.knowledge import THE_JACK, THE_QUEEN, Knowledge, catches_queen
from games.hearts.coach.outlook import Fault, Harm
from games.hearts.coach.phrases import looming_discard, sentence, share, the
from games.hearts.scoring import PENALTY_CARDS, penalty
from games.voice import Voice, counted

QUEEN_HARM = Harm.QUEEN | Harm.BIG_SCORE


def drawbacks_of_card(
    known: Knowledge, card: Card, others: list[Card], voice: Voice
) -> Iterator[Fault]:
    if known.jack_counts:
        yield from (Fault(Harm.LOST_JACK, text) for text in _for_the_jack(known, card, others))
    yield from (Fault(QUEEN_HARM, text) for text in _for_the_queen(known, card, others))
    if known.winning is None:
        texts = _of_lead(known, card, others, voice)
    elif known.goes_on_top(card):
        texts = _of_climbing(known, card, others, voice)
    else:
        texts = _of_losing(known, card, others)
    for text in (*texts, *_of_what_is_left(known, card, others)):
        yield Fault(Harm.TRICKS, text)


def _for_the_jack(known: Knowledge, card: Card, others: list[Card]) -> Iterator[str]:
    winners = [other for other in others if known.goes_on_top(other)]
    if card is THE_JACK and not known.goes_on_top(card):
        yield "It hands the −10 to whoever takes the trick."
    if card is THE_JACK and not known.sure_to_win(card) and known.higher(card):
        yield f"It offers the −10 to whoever holds {the(known.higher(card)[-1:])}."
    if THE_JACK in known.on_table and winners and not known.goes_on_top(card):
        yield f"It lets the J♦ and its −10 go, when {the(winners[-1:])} could have fought for it."
    if THE_JACK in others and known.sure_to_win(THE_JACK):
        yield "Nobody could have beaten the J♦ here, so its −10 was yours."
    if card.suit is Suit.DIAMONDS and card.rank > JACK and THE_JACK in known.unseen:
        yield "It spends a diamond that could catch the J♦ later."
    can_hold_lead = any(map(known.sure_to_win, others)) and not known.sure_to_win(card)
    if can_hold_lead and THE_JACK in known.unseen:
        yield "It may leave the lead to someone else, and the J♦ counts only in a trick you win."


def _for_the_queen(known: Knowledge, card: Card, others: list[Card]) -> Iterator[str]:
    is_on_top, is_lead = known.goes_on_top(card), known.winning is None
    may_fall = known.queen_is_out and known.may_follow([THE_QUEEN])
    if card is THE_QUEEN and is_on_top and not (is_lead and known.sure_to_lose(card)):
        if known.sure_to_win(card):
            yield "It takes the trick, and her 13 points with it."
        yield "Unless someone plays a higher spade, you take your own queen."
    if catches_queen(card) and is_on_top and may_fall and not all(map(catches_queen, others)):
        yield "The Q♠ is still out, and someone after you can play her under it."
    if THE_QUEEN in others and (
        known.sure_to_lose(THE_QUEEN) if is_lead else not known.goes_on_top(THE_QUEEN)
    ):
        yield "It misses a safe chance to be rid of the Q♠."
    catchers = [other for other in others if catches_queen(other)]
    if catchers and known.queen_is_out and not catches_queen(card):
        if not known.goes_on_top(catchers[-1]):
            yield f"It keeps {the(catchers[-1:])}, which could catch the Q♠ later."
        elif not may_fall:
            safe = "Nobody after you can play the Q♠" if known.still_to_play else "You play last"
            yield (
                f"{safe}, so this was the moment to be rid of"
                f" {the(catchers[-1:])}, which could catch the queen later."
            )
    high = [each for each in known.held(Suit.SPADES) if each.rank >= QUEEN]
    exposed = high[0] if high and (THE_QUEEN in high or known.queen_is_out) else None
    guards = known.guards(THE_QUEEN)
    if exposed and card in guards and known.out(Suit.SPADES) and not set(others) <= set(guards):
        yield f"It uses up a low spade that guards your {exposed.label}."
    drivers = [other for other in others if other in guards]
    if is_lead and may_fall and drivers and not high and card.suit is not Suit.SPADES:
        yield (
            f"It leaves the Q♠ in peace, when {the(drivers[-1:])} would help to drive her out"
            " before she can be discarded on you."
        )


def _of_lead(known: Knowledge, card: Card, others: list[Card], voice: Voice) -> Iterator[str]:
    suit, higher, lower = card.suit, known.higher(card), known.lower(card)
    if not known.out(suit) and any(known.out(other.suit) for other in others):
        yield f"Nobody else has {suit.plural}, so you take the trick and all that is thrown on it."
    safer = [
        each for each in others if known.higher(each) and known.danger(each) < known.danger(card)
    ]
    can_avoid = safer or not all(looming_discard(known, other.suit, voice) for other in others)
    if lower and can_avoid and (looming := looming_discard(known, suit, voice)):
        yield f"It {'may win' if higher else 'wins'} the trick, and {looming}."
    if safer and len(lower) >= len(higher):
        prize = "a trick of hearts" if suit is Suit.HEARTS else "the trick and leave you on lead"
        verb = "may well" if higher else "will"
        yield sentence(f"{share(known, lower, suit, 'lower')}, so it {verb} win {prize}")
    if lower and (exits := [other for other in others if known.sure_to_lose(other)]):
        yield f"It may win the trick, when {the(exits[-1:])} was sure to get you off the lead."


def _of_climbing(known: Knowledge, card: Card, others: list[Card], voice: Voice) -> Iterator[str]:
    takes = "takes" if known.sure_to_win(card) else "may take"
    ducks = [other for other in others if not known.goes_on_top(other)]
    above = [other for other in others if other.rank > card.rank and other is not THE_QUEEN]
    if known.is_safe_first_trick and above:
        yield _wasted_first_trick(above)
    if ducks:
        instead = f"{the(ducks[-1:])} would have stayed under"
        if points := known.trick_points + penalty([card]):
            yield f"It {takes} a trick with {counted(points, 'point')} in it, when {instead}."
        if looming := looming_discard(known, card.suit, voice):
            yield f"It {takes} the trick, and {looming}."
        yield f"It {takes} the trick, and the next lead with it, when {instead}."
    if known.sure_to_win(card) and above:
        yield f"The trick was yours anyway, so it was the time to be rid of {the(above[-1:])}."
    if others[0].rank < card.rank and known.may_follow(known.higher(others[0])):
        yield f"It is likelier to take the trick than {the(others[:1])}, which is easier to beat."


def _of_losing(known: Knowledge, card: Card, others: list[Card]) -> Iterator[str]:
    """For a duck or a discard."""
    winners = [each for each in others if known.goes_on_top(each) and each is not THE_QUEEN]
    if not winners or known.trick_points or card in PENALTY_CARDS:
        return
    if not known.still_to_play:
        yield f"The trick had no points, so it was a free chance to be rid of {the(winners[-1:])}."
    if known.is_safe_first_trick:
        yield _wasted_first_trick(winners)


def _of_what_is_left(known: Knowledge, card: Card, others: list[Card]) -> Iterator[str]:
    """For a card that does no harm in this trick, but leaves a worse hand."""
    if card is THE_QUEEN:
        return
    others = [other for other in others if other is not THE_QUEEN]
    is_lead = known.winning is None
    is_low = known.higher(card) and known.danger(card) < 0.5 and card is known.held(card.suit)[0]
    use = "get you off the lead later" if is_lead else "duck a later trick"
    spends = f"It spends your lowest {card.suit.singular}, which could {use}"
    riskier = [other for other in others if known.danger(other) > known.danger(card)]
    if riskier:
        worst = max(reversed(riskier), key=known.danger)
        if is_low and known.goes_on_top(worst):
            yield f"{spends}, and keeps the {worst.label} as a worry for later."
        if known.danger(worst) >= 0.5 or worst.suit is card.suit:
            yield _keeps_a_winner(known, worst)
    for last in others:
        suit = last.suit
        if known.held(suit) == (last,) and known.out(suit) and len(known.view.hand) > 2:
            what = "the Q♠" if THE_QUEEN in known.view.hand else "a dangerous card"
            if len(known.held(card.suit)) > 1:
                yield (
                    f"It keeps {the([last])}, your last {suit.singular}: without that you could"
                    f" discard {what} when {suit.plural} are led."
                )
        if not known.out(suit) and known.out(card.suit) and is_low:
            yield f"{spends}, and keeps {the([last])}, which nobody can beat."
        if suit is not card.suit and known.danger(last) >= 0.5:
            yield _keeps_a_winner(known, last)
    rest = known.held(card.suit)[1:]
    if is_low and rest and known.lower(rest[-1]) and not known.are_equals(card, rest[0]):
        yield f"{spends}, and leaves {the(rest[-1:])} with less cover."


def _keeps_a_winner(known: Knowledge, card: Card) -> str:
    prize = "a trick of hearts" if card.suit is Suit.HEARTS else "a trick"
    odds = share(known, known.lower(card), card.suit, "lower")
    return f"It keeps the {card.label}, which could land you with {prize} later: {odds}."


def _wasted_first_trick(clubs: list[Card]) -> str:
    return f"Points almost never fall on the first trick, so it was the time for {the(clubs[-1:])}."
