"""Reasons and drawbacks are checked against the real hands, for good cards and bad alike."""

import re
from random import Random

import pytest

from games.cards import DECK, Card, Suit
from games.hearts import HEARTS
from games.hearts.coach import drawback, explain, faults
from games.hearts.coach.knowledge import Knowledge
from games.hearts.coach.outlook import Harm
from games.hearts.scoring import penalty
from games.hearts.state import SEAT_NAMES
from games.moves import Move
from games.record import replay
from games.tricks import highest
from games.voice import Voice
from tests.games.hearts.bots.deals import advice, deal_after, decisions
from tests.games.played import queen_record
from tests.games.positions import hearts, run

QUEEN = Card.QUEEN_OF_SPADES
BY_LABEL = {card.label: card for card in DECK}
SEAT, SUIT, CARD = "(South|West|North|East)", "(club|diamond|heart|spade)s?", r"(\w+[♣♦♥♠])"


class Truth:
    """A move in a deal whose hands are all open."""

    def __init__(self, deal, move, better=None):
        self.better = better
        self.deal, self.move, self.seat, self.card = deal, move, move.seat, move.cards[0]
        self.hand = deal.hands[move.seat]
        self.hidden = frozenset().union(*deal.hands) - self.hand

    def endings(self):
        """The trick, in every way that it can be finished."""
        deals = [HEARTS.apply(self.deal, self.move)[0]]
        while deals[0].trick:
            deals = [HEARTS.apply(d, move)[0] for d in deals for move in HEARTS.moves(d, d.turn)]
        return [deal.tricks[-1] for deal in deals]

    def won(self):
        """The cards of each ending in which the mover takes the trick."""
        return [[p.card for p in end] for end in self.endings() if highest(end).seat == self.seat]

    def instead(self, label):
        return Truth(self.deal, Move.play(self.seat, BY_LABEL[label]))

    def always_wins(self):
        return len(self.won()) == len(self.endings())

    def beaten_by(self, card):
        return [each for each in self.hidden if each.suit is card.suit and each.rank < card.rank]

    def danger(self, card):
        return len(self.beaten_by(card)) / max(len(self.out(card.suit.plural)), 1)

    def kept(self, suit, move=None):
        return of(self.hand - set((move or self.move).cards), suit)

    def hand_of(self, name):
        return self.deal.hands[SEAT_NAMES.index(name)]

    def out(self, suit):
        return of(self.hidden, suit)


def of(cards, suit):
    return [card for card in cards if card.suit is Suit(suit[0].upper())]


def share_is_right(t, some, total, suit, how):
    ranks = [card.rank for card in t.out(suit)]
    beyond = [rank for rank in ranks if (rank > t.card.rank) == (how == "higher")]
    return (len(beyond), len(ranks)) == (int(some), int(total))


def low_spades(cards):
    return [card for card in of(cards, "spades") if card.rank < QUEEN.rank]


CLAIMS = {
    f"{SEAT} has no {SUIT}": lambda t, name, suit: not of(t.hand_of(name), suit),
    f"{SEAT}, who holds her": lambda t, name: QUEEN in t.hand_of(name),
    rf"{SEAT} has all (\d+) points": lambda t, name, points: (
        t.deal.points[SEAT_NAMES.index(name)] == int(points) == sum(t.deal.points)
    ),
    "[Nn]obody else has a point|You ha.. every point": lambda t: (
        sum(t.deal.points) == t.deal.points[t.seat]
    ),
    f"Nobody else has {SUIT}": lambda t, suit: not t.out(suit),
    f"your (?:last|only) {SUIT}": lambda t, suit: len(of(t.hand, suit)) == 1,
    f"You have no {SUIT}, so": lambda t, suit: not of(t.hand, suit),
    f"[Yy]ou keep no {SUIT}": lambda t, suit: not of(t.hand - set(t.move.cards), suit),
    "Q♠ is still out": lambda t: QUEEN in t.hidden,
    rf"Others hold (\d+) {SUIT}": lambda t, number, suit: len(t.out(suit)) == int(number),
    r"^(?!It keeps the \S+, which).*?\b"
    rf"(\d+) of the (\d+) {SUIT} still out \w+ (higher|lower)": share_is_right,
    f"(?:saves|keeps?|still have) the {CARD}": lambda t, label: (
        BY_LABEL[label] in t.hand - set(t.move.cards)
    ),
    r"trick holds (\d+) point": lambda t, points: (
        penalty(play.card for play in t.deal.trick) == int(points)
    ),
    "It (?:stays under|loses)|(?:so|lets) someone else (?:must )?take": lambda t: not t.won(),
    "point on someone else's trick": lambda t: not t.won() and penalty([t.card]),
    "It gives nobody a point": lambda t: not penalty([t.card, *(p.card for p in t.deal.trick)]),
    "Nobody can beat|It (?:takes|wins) (?:the|a) trick|trick (?:is|was) yours|it will win": (
        Truth.always_wins
    ),
    "can't land on you|Q♠ can't fall|Nobody after you can play the Q♠, so you": lambda t: (
        not any(QUEEN in cards for cards in t.won())
    ),
    r"costs at most (\d+)": lambda t, most: all(penalty(won) <= int(most) for won in t.won()),
    "you take it free": lambda t: [penalty(cards) for cards in t.won()] == [0],
    "^Play.*heart on it stops the moon": lambda t: (
        not any(t.deal.points[highest(end).seat] for end in t.endings())
    ),
    f"{SEAT} has the only point": lambda t, name: (
        t.deal.points[SEAT_NAMES.index(name)] == 1 == sum(t.deal.points)
    ),
    "It is a gamble": lambda t: t.card is QUEEN and t.danger(QUEEN) < 1,
    "You take her now": Truth.always_wins,
    "It may catch the Q♠": lambda t: QUEEN in t.hidden and t.card.rank > QUEEN.rank,
    "Q♠ is gone": lambda t: QUEEN not in t.hidden | t.hand,
    r"Q♠ can wait behind (\d+)": lambda t, number: (
        QUEEN in t.hand and len(low_spades(t.kept("spades"))) == int(number)
    ),
    "You hold only hearts": lambda t: len(of(t.hand, "hearts")) == len(t.hand),
    "you take no more tricks": lambda t: not any(map(t.beaten_by, t.hand)),
    "Any other lead is sure to win": lambda t: all(
        t.danger(card) in (t.danger(t.card), 1) or not t.out(card.suit.plural)
        for card in HEARTS.legal(t.deal, t.seat)
    ),
    f"the {CARD} (?:to|for when you must) get off the lead": lambda t, label: (
        t.danger(BY_LABEL[label]) < t.danger(t.card)
        and BY_LABEL[label] in HEARTS.legal(t.deal, t.seat)
    ),
    f"the {CARD} for a try at the J♦": lambda t, label: (
        t.deal.options.jack_of_diamonds and label in ("J♦", "Q♦", "K♦", "A♦")
    ),
    f"keeps the {CARD}, which could land .* (\\d+) of the (\\d+)": lambda t, label, some, total: (
        (len(t.beaten_by(card := BY_LABEL[label])), len(t.out(card.suit.plural)))
        == (int(some), int(total))
    ),
    f"keeps the {CARD} as a worry": lambda t, label: t.danger(BY_LABEL[label]) > t.danger(t.card),
    f"spends your (lowest|highest) {SUIT}": lambda t, end, suit: (
        t.card is {"lowest": min, "highest": max}[end](of(t.hand, suit), key=DECK.index)
    ),
    "It spends a winner": lambda t: len(t.beaten_by(t.card)) == len(t.out(t.card.suit.plural)),
    f"spends a higher card than the {CARD}": lambda t, label: BY_LABEL[label].rank < t.card.rank,
    f"guards your {CARD}": lambda t, label: low_spades([t.card]) and BY_LABEL[label] in t.hand,
    f"the {CARD} would help to drive her out": lambda t, label: (
        QUEEN in t.hidden and low_spades([BY_LABEL[label]])
    ),
    f"the moment to be rid of the {CARD}": lambda t, label: (
        QUEEN in t.hidden
        and not any(QUEEN in cards[len(t.deal.trick) :] for cards in t.instead(label).won())
    ),
    "safe chance to be rid of the Q♠": lambda t: not t.instead("Q♠").won(),
    f"the {CARD} (?:was sure to get you off|would have stayed under)": lambda t, label: (
        not t.instead(label).won()
    ),
    f"the {CARD} was sure to take some": lambda t, label: (
        t.instead(label).always_wins() and all(map(penalty, t.instead(label).won()))
    ),
    "Nobody could have beaten the J♦": lambda t: t.instead("J♦").always_wins(),
    "your moon is gone|ends your chance of the moon": lambda t: (
        sum(t.deal.points) == t.deal.points[t.seat]
        and all(penalty(play.card for play in end) for end in t.endings())
    ),
    f"It gives (?:away|up) the {CARD}": lambda t, label: BY_LABEL[label] in t.move.cards,
    r"behind your (\d+) low spades": lambda t, number: len(low_spades(t.kept("s"))) == int(number),
    f"a hand with no {SUIT}": lambda t, suit: t.kept(suit) and not t.kept(suit, t.better),
    rf"keeps (\d+) {SUIT} where you could keep (\d+)": lambda t, now, suit, then: (
        (len(t.kept(suit)), len(t.kept(suit, t.better))) == (int(now), int(then))
    ),
    f"little danger with the {CARD}": lambda t, label: (
        BY_LABEL[label] in t.hand - set(t.move.cards) and BY_LABEL[label].rank < 8
    ),
}


@pytest.fixture(scope="module")
def sayings():
    said, rng = [], Random(0)
    for deal, seat in decisions(25):
        view, voice, moves = (
            HEARTS.view(deal, seat),
            Voice(SEAT_NAMES, seat),
            HEARTS.moves(deal, seat),
        )
        known, better = Knowledge(view), advice(deal).move
        for move in (better, *rng.sample(moves, min(len(moves), 3))):
            texts = [explain(view, move, voice), drawback(view, move, voice)]
            if move != better:
                found = faults(known, move, better, voice)
                texts += [next((f.text for f in found if h in f.harms), None) for h in Harm]
            said += [(text, Truth(deal, move, better)) for text in dict.fromkeys(texts) if text]
    return said


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_is_true_of_the_real_hands(claim, sayings):
    made = [(found, truth) for text, truth in sayings if (found := re.search(claim, text))]
    assert made, "the deals should give rise to this claim"
    for found, truth in Random(0).sample(made, min(len(made), 50)):
        assert CLAIMS[claim](truth, *found.groups()), found.string


def test_every_hint_names_its_move_and_gives_a_reason(sayings):
    for text, truth in sayings:
        assert re.fullmatch(r"[A-Z0-9].{20,}\.", text)
        if text.startswith(("Play the", "Pass the")):
            move, reason = text.split(". ", 1)
            assert all(card.label in move for card in truth.move.cards)
            assert len(reason.split()) > 3


def test_no_seat_is_ever_ruled_out_of_a_card_that_it_holds():
    for deal, seat in decisions(25):
        known = Knowledge(HEARTS.view(deal, seat))
        assert all(known.may_hold(o, card) for o in known.others for card in deal.hands[o])


def test_a_hint_and_a_drawback_name_the_seat_that_may_drop_the_queen():
    deal = deal_after(
        "9C KC 2D 3D 4D 5D 2H 3H 4H 2S 3S 4S",
        "6D 7D 8D 9D 5H 6H 7H 8H 5S 6S 7S QS",
        "4C 5C 6C 7C TD JD 9H TH JH 8S 9S TS",
        "8C TC QC QD KD QH KH AH JS KS AS",
        taken="2C AD 3C AC  JC",
    )
    view, voice = HEARTS.view(deal, 0), Voice(SEAT_NAMES, 0)
    assert explain(view, Move.play(0, Card("9C")), voice) == (
        "Play the 9♣. It stays under East's J♣, and West has no clubs and may drop the queen."
    )
    assert drawback(view, Move.play(0, Card("KC")), voice) == (
        "It takes the trick, and West has no clubs and may drop the queen."
    )


def words_for(deal, text):
    move = HEARTS.read_move(text, deal)
    return HEARTS.view(deal, move.seat), move, Voice(SEAT_NAMES, move.seat)


def test_a_seven_is_not_called_high():
    deal = hearts(south="2C 3D 4D 5D 6D 7D", west="5C 7C 9C TC JC AC", first_trick=True)
    deal, _ = run(deal, "2C")

    assert "high" not in explain(*words_for(deal, "1 play 7C"))
    assert "a high club" in explain(*words_for(deal, "1 play AC"))


def test_a_drawback_of_the_better_card_too_is_not_held_against_the_other():
    deal = hearts(south="2S 9S KS", west="3S 4S QS")
    view, played, voice = words_for(deal, "0 play 2S")
    _, better, _ = words_for(deal, "0 play 9S")

    def reasons(rival):
        return " ".join(fault.text for fault in faults(Knowledge(view), played, rival, voice))

    assert "guards your K♠" in reasons(None)
    assert "guards your K♠" not in reasons(better)


def test_taking_the_queen_by_choice_is_put_down_to_a_moon():
    deal = replay(queen_record()).steps[-2].state
    reason = explain(HEARTS.view(deal, 0), Move.play(0, Card("AS")), Voice(SEAT_NAMES, 0))
    assert reason.endswith("you can still shoot the moon.")
