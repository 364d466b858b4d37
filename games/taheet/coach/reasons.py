"""What can be said for a move. Each function tries its most telling reason first."""

from games.cards import JACK, Card, Suit
from games.taheet.coach.phrases import RISKY, has_none, rank_among_others, supply
from games.taheet.reading import Reading
from games.tricks import highest
from games.voice import Voice, counted, listed


def for_card(reading: Reading, card: Card, voice: Voice) -> str:
    view = reading.view
    if view.trick_number == 1 and not view.trick:
        return "Whoever holds it must open the Stage with it."
    discard = bool(view.trick) and card.suit is not view.trick[0].card.suit
    if not reading.others and (reading.must_burn or not discard):
        return "Everyone else has run out and the trick will Burn, so nothing can save the Stage."
    if len(view.hand) == 1:
        if reading.chance_of_pick_up(card):
            return "It is your last card. You finish unless you have to pick up this trick."
        return "It is your last card, and you can't pick up this trick, so you finish."
    if discard:
        return f"{_discarding(reading, voice)} {_worth_discarding(reading, card, voice)}"
    if len(view.legal) == 1:
        return f"It is your only {card.suit.singular}, and you must follow suit."
    if reading.top_owner == reading.seat and reading.later and not reading.must_burn:
        top = highest(view.trick).card.label
        return f"The {top} counts as yours now, so you are on top whichever card you play."
    if reading.must_burn or not reading.later:
        return _into_a_burn(reading, card, voice)
    if not reading.tops_trick(card):
        return _ducking(reading, card, voice)
    return _on_top(reading, card, voice)


def for_request(reading: Reading, donor: int, voice: Voice) -> str:
    name, cards = voice.name(donor), counted(reading.view.counts[donor], "card")
    price = f"You take {cards} and {name} finishes"
    cuts = [s.plural for s in Suit if reading.mine(s) and reading.is_void(donor, s)]
    if cuts:
        threat = f"{name} has no {listed(cuts, 'or')}"
        return f"{price}, but that ends a threat of a TAHEET: {threat}."
    exits = [card for card in reading.shown[donor] if reading.is_lowest_left(card)]
    if exits:
        card = min(exits)
        return f"{price}, but you get the {card.label}, the lowest {card.suit.singular} left."
    if reading.chance_stuck() >= RISKY:
        return f"{price}, but any lead of yours could be picked up, and new cards may help."
    if donor == reading.others[0]:
        return f"{price}, and your leads then go to {voice.name(reading.others[1])} instead."
    return f"{price}, and you then play after {voice.name(reading.others[-2])} instead."


def _discarding(reading: Reading, voice: Voice) -> str:
    trick, taker = reading.view.trick, reading.top_owner
    none = f"You have no {trick[0].card.suit.plural}"
    if reading.must_burn or taker is None:
        return f"{none}, and this trick will Burn whatever you play."
    picks_up = f"{voice.name(taker)} {voice.verb(taker, 'pick')} up"
    instead = "" if reading.view.counts[taker] else " instead of finishing"
    return f"{none}, so this is a TAHEET and {picks_up} {len(trick) + 1} cards{instead}."


def _worth_discarding(reading: Reading, card: Card, voice: Voice) -> str:
    suit, mine, taker = card.suit, reading.mine(card.suit), reading.top_owner
    taker = None if reading.must_burn else taker
    if taker == reading.seat:
        return "The card comes straight back, whichever you choose."
    if len(mine) == 1 and (reading.elsewhere(suit) or taker is not None):
        return f"Without your last {suit.singular}, you can TAHEET when {suit.plural} are led."
    if taker is not None and reading.is_void(taker, suit):
        stops = "so giving them one makes that suit safer for you"
        return f"{has_none(voice, taker, suit)}, {stops}."
    if card.rank >= JACK and card.rank == max(held.rank for held in reading.view.hand):
        return "No card of yours is higher, and high cards are the ones that pick up piles."
    has_choice = len(mine) < len(reading.view.hand)
    if has_choice and reading.others and reading.is_void(neighbour := reading.others[0], suit):
        return f"{has_none(voice, neighbour, suit)}, so that suit is a bad one for you to lead."
    if len(mine) == 1:
        return f"Nobody else has {suit.plural}, so you could never lead it safely."
    if card is mine[-1]:
        return f"It is your highest {suit.singular}, the likeliest of them to pick up later."
    if card is mine[0]:
        return f"It leaves you {counted(len(mine) - 1, suit.singular)} from running out of them."
    return f"You still have the {mine[0].label} to play low when {suit.plural} are led."


def _into_a_burn(reading: Reading, card: Card, voice: Voice) -> str:
    mine = reading.mine(card.suit)
    if reading.must_burn:
        burns = "This trick will Burn even if someone can't follow"
    else:
        burns = "You play last and all have followed, so the trick will Burn"
    if card is mine[-1]:
        return f"{burns}: a safe moment to {_shed(reading, card)}."
    if reading.keeps_off_lead(card) and reading.tops_trick(mine[-1]):
        stays = f"{burns}. Staying under the {highest(reading.view.trick).card.label}"
        if reading.chance_stuck(mine[-1]) >= RISKY:
            return f"{stays} keeps you off the lead, where any card of yours could be picked up."
        return f"{stays} leaves the next lead, and its risk, to someone else."
    if reading.are_twins(card, mine[-1]):
        return f"{burns}, and this card is as good to shed as your {mine[-1].label}."
    return f"{burns}. You keep the {mine[-1].label}, in case you want to win a later lead."


def _ducking(reading: Reading, card: Card, voice: Voice) -> str:
    top, suit = highest(reading.view.trick).card, card.suit
    under = [held for held in reading.mine(suit) if held.rank < top.rank]
    it = f"It is your highest {suit.singular}" if card is under[-1] and under[1:] else "It stays"
    if (void := reading.first_void(suit)) is not None:
        coming = f"{has_none(voice, void, suit)}, so a TAHEET is coming."
        return f"{coming} {it} under the {top.label}, so you can't pick up."
    return f"{it} under the {top.label}, so you can't pick up if someone is out of {suit.plural}."


def _on_top(reading: Reading, card: Card, voice: Voice) -> str:
    suit, void = card.suit, reading.first_void(card.suit)
    if not reading.chance_of_pick_up(card):
        return _safe_on_top(reading, card, void, voice)
    if void is not None and reading.sure_to_pick_up(card):
        return _picking_up(reading, card, void, voice)
    if void is not None:
        before = listed(map(voice.name, reading.later[: reading.later.index(void)]), "or")
        hope = f"you need {before} to beat this card. {rank_among_others(reading, card)}"
        return f"{has_none(voice, void, suit)}, so a TAHEET is coming and {hope}"
    return _venturing(reading, card, voice)


def _venturing(reading: Reading, card: Card, voice: Voice) -> str:
    """For a card on top when nobody still to play is known to lack its suit."""
    suit, held = card.suit, supply(reading, card.suit, voice)
    taheet = reading.chance_of_taheet(suit)
    if taheet < RISKY and len(reading.elsewhere(suit)) > len(reading.others):
        # A bare count would not bear the conclusion out where it rests on cards seen.
        sure = [seat for seat in reading.later if not reading.chance_of_none(seat, suit)]
        if len(sure) == 1:
            held += f" and {voice.name(sure[0])} is sure to have a {suit.singular}"
        return f"{held}, so a TAHEET is unlikely: a good time to {_shed(reading, card)}."
    likeliest = max(reading.later, key=lambda seat: reading.chance_of_none(seat, suit))
    is_plenty = len(reading.elsewhere(suit)) > len(reading.others)
    if is_plenty and (few := reading.view.counts[likeliest]) <= 3:
        held += f", but {voice.name(likeliest)} is down to {counted(few, 'card')}"
    warning = f"{held}, so a TAHEET {'is coming' if taheet == 1 else 'may come'}."
    out = reading.elsewhere(suit)
    if 2 * sum(other.rank > card.rank for other in out) >= len(out):
        safe = "You are safe once this card is beaten."
        return f"{warning} {safe} {rank_among_others(reading, card)}"
    if all(reading.chance_of_pick_up(other) >= RISKY for other in reading.view.legal):
        warning += " No card that you can play is safe."
    if taheet < 1:
        return f"{warning} The risk grows as the suit Burns, so try now to {_shed(reading, card)}."
    return f"{warning} If you pick up, you lead next with more cards to choose from."


def _shed(reading: Reading, card: Card) -> str:
    mine, suit = reading.mine(card.suit), card.suit
    if len(mine) == 1:
        can_be_led = len(reading.elsewhere(suit)) > len(reading.later)
        frees = ", which frees you to give a TAHEET" if can_be_led else ""
        return f"shed your last {suit.singular}{frees}"
    if card is mine[-1]:
        return f"shed your highest {suit.singular}"
    beatable = any(other.rank > card.rank for other in reading.elsewhere(suit))
    return f"shorten your {suit.plural}{' with a card that can be beaten' if beatable else ''}"


def _safe_on_top(reading: Reading, card: Card, void: int | None, voice: Voice) -> str:
    suit = card.suit
    beater = next((s for s in reading.later if reading.must_beat(s, card)), None)
    if beater is None:
        who = voice.subject(reading.later[0]) if len(reading.later) == 1 else "Everyone to come"
        burns = f"{who} is sure to have a {suit.singular}, so the trick will Burn"
        return f"{burns}: a safe moment to {_shed(reading, card)}."
    beats = f"{voice.subject(beater)} has only higher {suit.plural} and must beat it"
    if void is None:
        return f"{beats}, so you can't pick up."
    return f"{beats}. {has_none(voice, void, suit)}, so someone else picks up."


def _picking_up(reading: Reading, card: Card, void: int, voice: Voice) -> str:
    view, none = reading.view, has_none(voice, void, card.suit)
    if all(map(reading.sure_to_pick_up, view.legal)):
        if view.trick:
            return f"{none} and you can't play under, so you will pick up whichever card you play."
        return f"{none}, so you will pick up, as with any lead. The card you get may be a way out."
    if view.trick:
        low = min((play.card for play in view.trick), key=lambda card: card.rank)
        return f"{none}, so you will pick up, but that gets you the lead and the {low.label}."
    if all(reading.chance_of_pick_up(other) >= RISKY for other in view.legal):
        return (
            f"{none}, so you will pick up, but no lead is safe. The card you get may be a way out."
        )
    return (
        f"{none}, so you will pick up, but you keep the lead and save your safer cards."
        " The card you get may be another way out."
    )
