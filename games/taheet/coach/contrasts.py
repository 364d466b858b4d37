"""Why a move is worse than a better one. `card` is the one played, and `kept` the better one."""

from collections.abc import Iterator

from games.cards import Card, Suit
from games.moves import Move
from games.taheet.coach import drawback, drawbacks, holdings
from games.taheet.coach.holdings import beaters, is_low, share_beaten
from games.taheet.coach.phrases import RISKY, has_none, supply
from games.taheet.reading import Reading
from games.taheet.view import TaheetView
from games.voice import Voice, counted, listed

LEADERS_LOT = "a leader can't give a TAHEET, only suffer one"


def contrast(view: TaheetView, move: Move, better: Move, voice: Voice) -> str | None:
    reading = Reading.full(view)
    if better.target is not None:
        return _not_asking(reading, better.target, voice)
    if not (move.cards and better.cards):
        return drawback(view, move, voice)
    card, kept = move.cards[0], better.cards[0]
    if not view.trick and all(reading.is_void(reading.later[0], c.suit) for c in (card, kept)):
        # Either lead comes straight back, so they leave the same position.
        return None
    if view.trick and card.suit is not view.trick[0].card.suit:
        return next(holdings.after_discard(reading, card, kept, voice), None)
    if pick_up := drawbacks.risks_pick_up(reading, card, [kept], voice):
        return pick_up
    if card.suit is kept.suit and card.rank < kept.rank:
        return holdings.after_low_card(reading, card, kept)
    faults = (
        _of_following(reading, card, kept) if view.trick else _of_lead(reading, card, kept, voice)
    )
    return next(faults, None)


def _not_asking(reading: Reading, donor: int, voice: Voice) -> str | None:
    name = voice.name(donor)
    if cuts := [s.plural for s in Suit if reading.mine(s) and reading.is_void(donor, s)]:
        stays = f"It leaves {name} in the Stage with no {listed(cuts, 'or')}"
        return f"{stays}, so you may pick up whenever you play one on top."
    if exits := [card for card in reading.shown[donor] if reading.is_lowest_left(card)]:
        return f"It passes up {name}'s {min(exits).label}, a card that could get you off the lead."
    if reading.chance_stuck() >= RISKY:
        return f"It leaves you with no safe lead, when {name}'s cards might give you one."
    return None


def _of_following(reading: Reading, card: Card, kept: Card) -> Iterator[str]:
    if reading.tops_trick(card) and reading.keeps_off_lead(kept):
        if not reading.later:
            wins = f"The {card.label} wins you the lead"
            if reading.chance_stuck(card) >= RISKY:
                yield f"{wins}, where any card of yours could be picked up."
            yield f"{wins}, and {LEADERS_LOT}."
        under = f"The {kept.label} stays under."
        if reading.chance_of_pick_up(card):
            yield f"It goes on top, where a TAHEET would make you pick up. {under}"
        yield f"It goes on top and may leave you to lead. {under}"
    yield from _harder_to_beat(reading, card, kept)


def _of_lead(reading: Reading, card: Card, kept: Card, voice: Voice) -> Iterator[str]:
    suit, void = card.suit, reading.first_void(kept.suit)
    if len(reading.others) == 1:
        yield from _against_one(reading, card, kept, voice)
    if void is not None and kept.suit is not suit:
        yield from _beside_a_lead_into(void, reading, card, kept, voice)
    if not reading.sure_to_pick_up(kept):
        yield from _harder_to_beat(reading, card, kept)
    if kept.suit is suit or reading.sure_to_pick_up(card):
        return
    if is_low(reading, card) and card is reading.mine(suit)[0]:
        yield holdings.spends_way_out(card)
    if void is None:
        yield from holdings.still_held(reading, kept, voice)
    if beaters(reading, card):
        yield f"It spends the {card.label}, which could have got you off the lead later."
    if reading.elsewhere(suit) and len(reading.mine(suit)) > 1:
        riskier = f"each one played makes your other {suit.plural} riskier to lead"
        yield f"{supply(reading, suit, voice)}, and {riskier}."
    if void is not None:
        none = has_none(voice, void, kept.suit)
        yield f"It keeps the {kept.label}, which will be no safer later: {none}."


def _against_one(reading: Reading, card: Card, kept: Card, voice: Voice) -> Iterator[str]:
    rival, out = reading.others[0], reading.elsewhere(card.suit)
    name, suit = voice.name(rival), card.suit.singular
    if len(out) == 1 and len(reading.mine(card.suit)) > 1 and kept.suit is not card.suit:
        yield f"It draws {name}'s last {suit}, so any {suit} that you lead later will pick up."
    if out and not beaters(reading, card) and beaters(reading, kept):
        yield f"No {suit} that {name} holds can beat it, so you must lead again, and {LEADERS_LOT}."
    if reading.must_beat(rival, kept) and not reading.must_beat(rival, card):
        yield f"It may leave you on lead, while {name} would have to beat the {kept.label}."


def _beside_a_lead_into(
    void: int, reading: Reading, card: Card, kept: Card, voice: Voice
) -> Iterator[str]:
    before, giver = reading.later[: reading.later.index(void)], reading.first_void(card.suit)
    if is_low(reading, kept) and any(_may_beat(reading, seat, kept) for seat in before):
        trap = f"{has_none(voice, void, kept.suit)}, and the {kept.label} can be beaten first"
        yield f"It misses a chance to make someone else pick up: {trap}."
    if giver not in (None, void) and all(map(reading.sure_to_pick_up, (card, kept))):
        assert giver is not None
        who = f"{voice.name(giver)} shed any card, rather than {voice.name(void)}"
        yield f"You pick up either way, but this lets {who}."


def _harder_to_beat(reading: Reading, card: Card, kept: Card) -> Iterator[str]:
    few, more = beaters(reading, card), beaters(reading, kept)
    beats_more = share_beaten(reading, card) > share_beaten(reading, kept)
    if reading.later and reading.tops_trick(kept) and few < more and beats_more:
        risks = reading.chance_of_pick_up(card), reading.chance_of_pick_up(kept)
        harm = "pick up" if risks[0] >= max(RISKY, risks[1]) else "leave you on lead"
        cards = f"{counted(few, 'card') if few else 'no card'} in other hands can beat it"
        yield f"It is likelier to {harm}: {cards}, and {more} can beat the {kept.label}."


def _may_beat(reading: Reading, seat: int, card: Card) -> bool:
    cards = [each for each in reading.shown[seat] if each.suit is card.suit]
    if (
        reading.view.counts[seat] > len(reading.shown[seat])
        and card.suit not in reading.lacks[seat]
    ):
        cards += reading.unplaced[card.suit]
    return any(each.rank > card.rank for each in cards)
