"""What is wrong with a move, beside the others that the seat could make."""

from collections.abc import Iterable

from games.cards import Card
from games.taheet.coach.phrases import RISKY, has_none, supply
from games.taheet.reading import Reading
from games.voice import Voice, counted

# How much likelier one card must make a pick-up than another before that is worth saying.
CLEARLY_RISKIER = 0.15


def of_request(reading: Reading, donor: int, voice: Voice) -> str:
    cards = counted(reading.view.counts[donor], "card")
    return f"It adds {cards} to your hand and lets {voice.name(donor)} finish ahead of you."


def of_card(reading: Reading, card: Card, voice: Voice) -> str | None:
    view = reading.view
    if len(view.legal) == 1 or reading.top_owner == reading.seat:
        return None
    if view.trick and card.suit is not view.trick[0].card.suit:
        return _poor_discard(reading, card)
    return (
        risks_pick_up(reading, card, view.legal, voice)
        or _takes_a_bad_lead(reading, card)
        or _keeps_a_bad_lead(reading, card, voice)
        or _wastes_a_low_card(reading, card)
    )


def risks_pick_up(reading: Reading, card: Card, others: Iterable[Card], voice: Voice) -> str | None:
    risk = reading.chance_of_pick_up(card)
    is_sure = reading.sure_to_pick_up
    if not any(
        risk - reading.chance_of_pick_up(other) >= CLEARLY_RISKIER
        or (is_sure(card) and not is_sure(other))
        for other in others
    ):
        return None
    void = reading.first_void(card.suit)
    if void is None:
        held = supply(reading, card.suit, voice)
        if reading.chance_of_taheet(card.suit) == 1:
            if all(other.rank < card.rank for other in reading.elsewhere(card.suit)):
                unbeaten = f"Nobody can beat the {card.label}, so you will pick up."
                return f"{held}, so a TAHEET is coming. {unbeaten}"
            return f"{held}, so a TAHEET is coming, and the {card.label} picks up unless beaten."
        return f"{held}, and if someone has none, the {card.label} may pick up."
    none = has_none(voice, void, card.suit)
    if reading.sure_to_pick_up(card):
        return f"{none}, so with the {card.label} you will pick up."
    return f"{none}, so a TAHEET is coming, and the {card.label} picks up unless it is beaten."


def _takes_a_bad_lead(reading: Reading, card: Card) -> str | None:
    if reading.later or not reading.view.trick or not reading.tops_trick(card):
        return None
    if reading.keeps_off_lead(reading.view.legal[0]) and reading.chance_stuck(card) >= RISKY:
        return f"The {card.label} wins you the lead, where any card of yours could be picked up."
    return None


def _keeps_a_bad_lead(reading: Reading, card: Card, voice: Voice) -> str | None:
    if reading.view.trick or not any(map(reading.sure_to_pick_up, reading.view.legal)):
        return None
    neighbour = reading.later[0]
    exits = [low for low in reading.view.legal if reading.must_beat(neighbour, low)]
    if not exits or any(reading.must_beat(seat, card) for seat in reading.later):
        return None
    forced = f"{voice.name(neighbour)} would have to beat the {exits[0].label}"
    return f"The {card.label} may leave you on lead, while {forced}."


def _wastes_a_low_card(reading: Reading, card: Card) -> str | None:
    risk = reading.chance_of_pick_up(card)
    for higher in reversed(reading.mine(card.suit)):
        if reading.are_twins(card, higher):
            break
        if reading.chance_of_pick_up(higher) <= min(risk + 0.02, RISKY):
            return unshed(reading, higher)
    return None


def unshed(reading: Reading, higher: Card) -> str:
    safe = "fairly safe" if reading.chance_of_pick_up(higher) else "safe"
    return f"It keeps the {higher.label}, which is {safe} to shed now but may pick up later."


def keeps_higher(higher: Card) -> str:
    return f"It keeps the {higher.label}, and the higher card is likelier to pick up later."


def _poor_discard(reading: Reading, card: Card) -> str | None:
    mine = reading.mine(card.suit)
    if card is not mine[-1]:
        return keeps_higher(mine[-1])
    alone = [held for held in reading.view.hand if len(reading.mine(held.suit)) == 1]
    if alone and len(mine) > 1:
        last = max(alone, key=lambda held: held.rank)
        chance = f"lets you TAHEET when {last.suit.plural} are led"
        return (
            f"It leaves the {last.label}, your last {last.suit.singular}; shedding that {chance}."
        )
    if higher := [held for held in reading.view.hand if held.rank > card.rank]:
        worst = max(higher, key=lambda held: held.rank)
        return keeps_higher(worst)
    return None
