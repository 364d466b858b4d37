"""TAHEET on the board."""

from collections.abc import Sequence

from msgspec.structs import replace

from followsuit.board.avatars import BIRDS
from followsuit.board.parts import Button, Fact, Places, Question, Standing
from followsuit.board.presenter import (
    Description,
    Ending,
    HouseRule,
    Outcome,
    Presenter,
    lead_fact,
    turn_status,
)
from games.cards import read_cards
from games.contract import Event
from games.taheet.events import Burn, Finished, Taheet, tell
from games.taheet.view import TaheetView
from games.tricks import lead_suit, with_seat
from games.voice import Voice, counted, ordinal

ANSWERS = (
    Button("accept", "Accept", action="accept", primary=True),
    Button("decline", "Decline", action="decline"),
)
REQUEST = Button("request", "Request Cards", opens="question")


def describe(view: TaheetView, voice: Voice) -> Description:
    outcomes = {seat: ordinal(place) for place, seat in enumerate(view.finished, 1)}
    if view.loser is not None:
        outcomes[view.loser] = "Loser"
    places = ((place, voice.subject(seat), seat == view.seat) for seat, place in outcomes.items())
    description = Description(
        status=_status(view, voice),
        waiting=frozenset(() if view.turn is None else (view.turn,)),
        facts=(
            Fact("Play goes right", "counterclockwise"),
            Fact(f"{len(view.memory.burned)} burned", "flame"),
            *lead_fact(lead_suit(view.trick)),
        ),
        standings=[Standing(outcome=outcomes.get(seat, "")) for seat in range(len(view.counts))],
        last_trick=_last_trick(view, voice),
        scores=Places(tuple(places)),
        outcome=_outcome(view, voice),
    )
    if view.request and view.request.donor == view.seat:
        description.buttons = ANSWERS
    elif view.askable:
        description.buttons = (REQUEST,)
        description.question = _whom_to_ask(view, voice)
    return description


def before_gathering(view: TaheetView, events: Sequence[Event]) -> TaheetView | None:
    ending = next((event for event in events if isinstance(event, Taheet | Burn)), None)
    if ending is None:
        return None
    if isinstance(ending, Taheet):
        pile = {play.card for play in ending.trick}
        counts = with_seat(view.counts, ending.taker, view.counts[ending.taker] - len(pile))
        view = replace(view, counts=counts, hand=tuple(c for c in view.hand if c not in pile))
    just_finished = {event.seat for event in events if isinstance(event, Finished)}
    finished = tuple(seat for seat in view.finished if seat not in just_finished)
    return replace(view, turn=None, legal=(), finished=finished, loser=None)


def _status(view: TaheetView, voice: Voice) -> str:
    if view.request:
        return tell(view.request, voice)
    status = turn_status(view.turn, lead_suit(view.trick), view.legal, voice)
    if status and view.seat is not None and view.seat in view.finished:
        return f"You finished {ordinal(view.finished.index(view.seat) + 1)}. {status}"
    return status


def _last_trick(view: TaheetView, voice: Voice) -> Ending | None:
    match view.last_trick:
        case Taheet(taker, trick) as taheet:
            return Ending(trick, "picked-up", taker, tell(taheet, voice))
        case Burn(trick) as burn:
            return Ending(trick, "burned", None, tell(burn, voice))
    return None


def _whom_to_ask(view: TaheetView, voice: Voice) -> Question:
    buttons = tuple(
        Button(f"ask-{side}", f"Ask {voice.name(seat)}, on your {side}", action=f"request {seat}")
        for side, seat in zip(("left", "right"), view.askable, strict=True)
    )
    text = "Take a neighbour's whole hand? If they accept, they finish as a Stage winner."
    return Question(text, buttons)


def _outcome(view: TaheetView, voice: Voice) -> Outcome | None:
    if view.loser is None:
        return None
    left = view.counts[view.loser]
    how = f"left holding {counted(left, 'card')}" if left else "the last to run out of cards"
    detail = f"{voice.does(view.loser, 'are')} {how}."
    if view.seat is not None and view.seat in view.finished:
        return Outcome(f"You finish {ordinal(view.finished.index(view.seat) + 1)}", detail)
    return Outcome(f"{voice.does(view.loser, 'lose')} this Stage", detail)


PRESENTER = Presenter(
    pitch="Two to thirteen players. Shed your cards: whoever is left holding any loses.",
    emblem=read_cards("7C KD 4H JS AS"),
    clockwise=False,
    default_seats=4,
    computer_names=BIRDS[1:],
    house_rules=(
        HouseRule(
            "safe_first_trick", "Safe first trick: it always Burns", min_seats=6, ranked=True
        ),
    ),
    lounge_options={"lounge": True},
    describe=describe,
    before_gathering=before_gathering,
)
