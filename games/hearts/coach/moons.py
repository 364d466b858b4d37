"""How a card can spoil the seat's own moon, or help another's."""

from collections.abc import Iterator

from games.cards import Card, Suit
from games.hearts.coach.knowledge import Knowledge
from games.hearts.coach.outlook import Fault, Harm
from games.hearts.coach.phrases import moon_warning, share, the
from games.hearts.scoring import PENALTY_CARDS
from games.voice import Voice


def drawbacks_for_moons(
    known: Knowledge, card: Card, others: list[Card], voice: Voice
) -> Iterator[Fault]:
    if known.can_shoot:
        yield from (Fault(Harm.LOST_MOON, text) for text in _spoils(known, card, others))
    yield from (Fault(Harm.OTHERS_MOON, text) for text in _helps(known, card, others, voice))


def _spoils(known: Knowledge, card: Card, others: list[Card]) -> Iterator[str]:
    has_points = known.trick_points or card in PENALTY_CARDS
    winners = [other for other in others if known.goes_on_top(other)]
    if not known.goes_on_top(card):
        if has_points:
            yield "It lets someone else take points, which ends your chance of the moon."
        if winners:
            yield f"A moon needs the lead, and {the(winners[-1:])} could have fought for it."
    elif not known.sure_to_win(card):
        odds = share(known, known.higher(card), card.suit, "higher")
        if has_points and any(
            each not in PENALTY_CARDS or known.sure_to_win(each) for each in others
        ):
            yield f"If it is beaten, someone else takes points and your moon is gone: {odds}."
        if any(map(known.sure_to_win, others)):
            loses = "loses" if known.winning is None and known.sure_to_lose(card) else "may lose"
            yield f"It {loses} the lead, which you want for a moon: {odds}."
    weak = max(others, key=lambda other: len(known.higher(other)))
    if not known.higher(card) and known.higher(weak):
        yield (
            f"It spends a winner that a moon needs later, and keeps {the([weak])},"
            " which can be beaten."
        )
    if lower := [other for other in others if other in known.guards(card)]:
        yield f"It spends a higher card than {the(lower[:1])}, and a moon needs your high cards."


def _helps(known: Knowledge, card: Card, others: list[Card], voice: Voice) -> Iterator[str]:
    best, threat = known.winning, known.moon_threat
    warning = moon_warning(known, voice, least=1)
    if best and warning and not known.goes_on_top(card):
        winners = [other for other in others if known.goes_on_top(other)]
        if threat == best.seat and winners and (known.trick_points or card in PENALTY_CARDS):
            yield f"{warning}, and {the(winners[-1:])} could have fought for this trick."
        hearts = [each for each in others if each.suit is Suit.HEARTS is not best.card.suit]
        is_clean = not known.trick_points and card not in PENALTY_CARDS
        if threat not in (best.seat, *known.still_to_play) and hearts and is_clean:
            yield f"{warning} and can't win this trick, so a heart on it stops the moon."
        if threat == best.seat and card in PENALTY_CARDS and not PENALTY_CARDS.issuperset(others):
            yield f"{warning} and is winning this trick, so it feeds a moon."
    if warning and known.goes_on_top(card) and not known.sure_to_win(card):
        stoppers = [each for each in others if known.sure_to_win(each)]
        if stoppers and (known.trick_points or stoppers[0].suit is Suit.HEARTS):
            yield f"{warning}, and {the(stoppers[:1])} was sure to take some and stop a moon."
    is_stopper = card is known.held(card.suit)[-1] and known.lower(card)
    if is_stopper and (card.suit is Suit.HEARTS or known.danger(card) > 0.5):
        spends = f"spends your highest {card.suit.singular}, which you may need to stop a moon"
        yield f"{warning}, and this {spends}." if warning else f"It {spends}."
    if card.suit is Suit.HEARTS and len(known.held(Suit.HEARTS)) == 1 and known.winning:
        yield "It spends your last heart, which could have stopped a moon on someone else's trick."
