"""The facts that the coach states, held against the real hands and what then happens."""

import re
from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from games.cards import Suit, of_suit, read_card
from games.moves import Move
from games.taheet import TAHEET
from games.taheet.coach import drawback, explain
from games.taheet.coach.contrasts import contrast
from games.taheet.events import Burn, Taheet
from games.taheet.state import Stage
from games.voice import Voice
from tests.games.positions import after, taheet
from tests.games.taheet.bots.stages import NAMES, positions

SUITS = {suit.singular: suit for suit in Suit}
BLANKS = {
    "WHO": f"(?P<who>[Yy]ou|{'|'.join(NAMES)})",
    "SUIT": f"(?P<suit>{'|'.join(SUITS)})s?",
    "CARD": r"(?P<named>\w+[♣♦♥♠])",
    "NUMBER": r"(?P<number>\d+)",
}


@dataclass
class Claim:
    stage: Stage
    move: Move
    found: re.Match

    @property
    def who(self):
        name = self.found["who"]
        return NAMES.index(name) if name in NAMES else self.move.seat

    @property
    def card(self):
        return self.move.cards[0]

    @property
    def named(self):
        return read_card(self.found["named"])

    @property
    def number(self):
        return int(self.found["number"])

    def beaters(self, card):
        others = (hand for seat, hand in enumerate(self.stage.hands) if seat != self.move.seat)
        return sum(each.rank > card.rank for hand in others for each in of_suit(hand, card.suit))

    def instead(self):
        return Claim(self.stage, Move.play(self.move.seat, self.named), self.found)

    def ranks(self, *seats):
        suit = SUITS[self.found["suit"]]
        return sorted(card.rank for seat in seats for card in of_suit(self.stage.hands[seat], suit))

    @property
    def mine(self):
        return self.ranks(self.move.seat)

    @property
    def theirs(self):
        return self.ranks(*(seat for seat in self.stage.holders if seat != self.move.seat))

    @property
    def higher(self):
        return sum(rank > self.card.rank for rank in self.theirs)

    @property
    def endings(self):
        """Every way in which the trick can end, if each seat plays its lowest or highest card."""
        return list(_endings(self.stage, self.move))

    @property
    def takers(self):
        return {end.taker if isinstance(end, Taheet) else None for end, _ in self.endings}


def _endings(stage, move):
    stage, events = TAHEET.apply(stage, move)
    if ended := [event for event in events if isinstance(event, Burn | Taheet)]:
        yield ended[0], stage
        return
    cards = sorted(TAHEET.legal(stage, stage.turn), key=lambda card: card.rank)
    for card in {cards[0], cards[-1]}:
        yield from _endings(stage, Move.play(stage.turn, card))


FACTS = {
    "WHO ha(s|ve) no SUIT": lambda c: not c.ranks(c.who),
    "WHO has only higher SUIT": lambda c: c.ranks(c.who)[0] > c.card.rank,
    "WHO is sure to have a SUIT": lambda c: c.ranks(c.who),
    "hold (only )?NUMBER SUIT between": lambda c: len(c.theirs) == c.number,
    "The other NUMBER players": lambda c: len(c.stage.holders) == c.number + 1,
    "Of the NUMBER SUIT in other hands": lambda c: len(c.theirs) == c.number,
    "SUIT in other hands, NUMBER (is|are) higher": lambda c: c.higher == c.number,
    "Every SUIT in the other hands is higher": lambda c: c.higher == len(c.theirs) > 0,
    "The only SUIT in another hand is the CARD": lambda c: c.theirs == [c.named.rank],
    "your (only|last) SUIT": lambda c: len(c.mine) == 1,
    "shed your highest SUIT": lambda c: c.card.rank == c.mine[-1],
    "highest SUIT under the CARD": lambda c: (
        c.card.rank == max(rank for rank in c.mine if rank < c.named.rank)
    ),
    "(keeps?|leaves) the CARD": lambda c: c.named in c.stage.hands[c.move.seat] - {c.card},
    "No card of yours is higher": lambda c: all(
        card.rank <= c.card.rank for card in c.stage.hands[c.move.seat]
    ),
    "trick will Burn": lambda c: c.takers == {None},
    "a TAHEET is coming": lambda c: None not in c.takers,
    "WHO picks? up NUMBER cards": lambda c: (
        c.takers == {c.who} and len(c.endings[0][0].trick) == c.number
    ),
    "instead of finishing": lambda c: not c.stage.hands[c.endings[0][0].taker],
    "you can't pick up|someone else picks up": lambda c: c.move.seat not in c.takers,
    "you will pick up": lambda c: c.takers == {c.move.seat},
    "so you finish": lambda c: all(c.move.seat in end.finished for _, end in c.endings),
    "nothing can save": lambda c: all(end.loser == c.move.seat for _, end in c.endings),
    "keeps you off the lead|next lead, and its risk": lambda c: all(
        end.turn != c.move.seat for _, end in c.endings
    ),
    "WHO would have to beat the CARD": lambda c: (
        min(card.rank for card in of_suit(c.stage.hands[c.who], c.named.suit)) > c.named.rank
    ),
    "wins you the lead": lambda c: all(end.turn in (c.move.seat, None) for _, end in c.endings),
    "leaves WHO in the Stage with no SUIT": lambda c: c.mine and not c.ranks(c.who),
    "draws WHO's last SUIT": lambda c: len(c.theirs) == 1 and len(c.mine) > 1,
    "No SUIT that WHO holds can beat it": lambda c: c.theirs and not c.higher,
    "Nobody can beat the CARD": lambda c: not c.beaters(c.named),
    "NUMBER cards? in other hands can beat it": lambda c: c.beaters(c.card) == c.number,
    "NUMBER can beat the CARD": lambda c: c.beaters(c.named) == c.number > c.beaters(c.card),
    "CARD, which may top .* beats NUMBER of the [0-9]+ SUIT": lambda c: (
        len(c.theirs) - c.beaters(c.named) == c.number
    ),
    "CARD, which may top .* beats every SUIT": lambda c: c.theirs and not c.beaters(c.named),
    "the CARD can be beaten first": lambda c: c.beaters(c.named) and None not in c.instead().takers,
    "CARD, a low card": lambda c: c.named is c.card and c.beaters(c.card),
    "CARD(, which is safe to shed| stays under)": lambda c: c.move.seat not in c.instead().takers,
    "which can't beat your CARD": lambda c: c.named.rank > c.card.rank and not c.beaters(c.card),
    "WHO is down to NUMBER": lambda c: len(c.stage.hands[c.who]) == c.number,
    "You pick up either way": lambda c: c.takers == {c.move.seat},
    "You take NUMBER cards? and WHO finishes": lambda c: len(c.stage.hands[c.who]) == c.number,
}


def said(stage, move):
    view, voice = TAHEET.view(stage, move.seat), Voice(NAMES, move.seat)
    return explain(view, move, voice), drawback(view, move, voice)


def beside_another(stage, move, rng):
    other = rng.choice(TAHEET.moves(stage, move.seat))
    view, voice = TAHEET.view(stage, move.seat), Voice(NAMES, move.seat)
    return None if other == move else contrast(view, move, other, voice)


@cache
def everything_said():
    rng = Random(0)
    return [
        (
            stage,
            move,
            "\n".join(filter(None, (*said(stage, move), beside_another(stage, move, rng)))),
        )
        for stage in positions(seed for seed in range(120) if seed % 12 < 5 or seed < 12)
        for moves in [TAHEET.moves(stage, stage.turn)]
        for move in rng.sample(moves, min(len(moves), 2))
    ]


@pytest.mark.parametrize("fact", FACTS)
def test_what_the_coach_says_is_true(fact):
    pattern = re.compile(re.sub("|".join(BLANKS), lambda blank: BLANKS[blank[0]], fact))
    claims = [
        Claim(stage, move, found)
        for stage, move, text in everything_said()
        for found in pattern.finditer(text)
    ]
    assert claims
    for claim in Random(0).sample(claims, min(len(claims), 200)):
        assert FACTS[fact](claim), claim.found.string


def test_a_taheet_that_is_called_unlikely_seldom_comes():
    calls = [
        any(not of_suit(stage.hands[seat], move.cards[0].suit) for seat in to_come)
        for stage, move, text in everything_said()
        if "TAHEET is unlikely" in text
        and (to_come := [s for s in stage.holders if not stage.has_played(s)])
    ]
    assert 0 < sum(calls) < 0.2 * len(calls)


def test_a_duck_is_explained_and_its_opposite_faulted_by_the_void_that_was_seen():
    stage = after(taheet("AH 9H 7C", "KH 3H 2H 6C", "4S 8C 9D"), "AH 2H 4S", "9H")
    assert said(stage, TAHEET.read_move("1 play 3H", stage)) == (
        "Play the 3♥. Cy has no hearts, so a TAHEET is coming."
        " It stays under the 9♥, so you can't pick up.",
        None,
    )
    _, fault = said(stage, TAHEET.read_move("1 play KH", stage))
    assert fault == "Cy has no hearts, so with the K♥ you will pick up."
