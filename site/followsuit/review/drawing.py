"""A position of a replay: a table's regions, with the open hands and the review beside them."""

from typing import Any

from django.template.loader import render_to_string
from msgspec.structs import replace

from followsuit.board import parts
from followsuit.board.board import Board
from followsuit.board.catalog import PRESENTERS
from followsuit.board.frames import Frame, Regions
from followsuit.board.hand import draw_hand
from followsuit.review.hands import open_hands
from followsuit.review.remarks import remark
from followsuit.review.sides import Side
from followsuit.tables.commands.playing_on import can_play_on
from games.contract import Level

OWN_REGIONS = ("marks", "comment", "hands", "stepper", "sides")


def page(side: Side, at: int, user_id: int | None) -> dict[str, Any]:
    context: dict[str, Any] = _board(side).page(side.view(at))
    context["regions"] = _regions(side, at, user_id)
    return context | {"side": side, "levels": list(Level)}


def frame(side: Side, at: int, user_id: int | None) -> Frame:
    events = side.deal.steps[at - 1].events if at else ()
    said = " ".join(side.game.tell(event, side.voice) for event in events)
    return Frame(regions=_regions(side, at, user_id), said=said or "The cards are dealt.", hold=0)


def _board(side: Side) -> Board:
    return Board(side.game, side.people, keeps_last_trick=True)


def _regions(side: Side, at: int, user_id: int | None) -> Regions:
    view, hands = side.view(at), open_hands(side, at)
    described = PRESENTERS[side.game.key].describe(view, side.voice)
    # Nothing can be played here, and a result would cover the last trick.
    onlooking: dict[str, parts.Part] = {
        "status": parts.Status(_caption(side, at), your_turn=False),
        "actions": parts.Actions(()),
        "question": parts.Question(),
        "result": parts.Result(),
    }
    context = _review(side, at, user_id) | {
        "side": side,
        "at": at,
        "hands": hands,
        "shows_passes": any(hand.shows_pass for hand in hands),
        "steps": _steps(side, at),
        "outcome": described.outcome,
        "can_play_on": can_play_on(side.deal, at, side.seat),
        "deals": [_deal_address(side, number) for number in range(1, side.deals + 1)],
        "seats": [
            (person, side.replay.address(side.number, seat, at))
            for seat, person in enumerate(side.people)
        ],
        "next_deal": _deal_address(side, side.number + 1) if side.number < side.deals else "",
    }
    return (
        _board(side).regions(view)
        | {"hand": draw_hand(view.hand, view.legal, replace(described.passing, to_select=0))}
        | {name: part.html for name, part in onlooking.items()}
        | {name: render_to_string(f"review/parts/{name}.html", context) for name in OWN_REGIONS}
    )


def _review(side: Side, at: int, user_id: int | None) -> dict[str, Any]:
    review = side.stored_review()
    if review is None:
        return {}
    remarks = [remark(side, mistake) for mistake in review.mistakes.all()]
    is_uploader = user_id is not None and user_id == side.replay.uploader_id
    is_kept = user_id is not None and review.mistakes.filter(puzzles__user=user_id).exists()
    return {
        "review": review,
        "remarks": remarks,
        "remark": next((each for each in remarks if each.at == at), None),
        "is_kept": is_kept,
        "may_keep": bool(remarks) and is_uploader and not is_kept,
    }


def _caption(side: Side, at: int) -> str:
    """What has just happened."""
    if not at:
        return "The cards are dealt."
    step, presenter = side.deal.steps[at - 1], PRESENTERS[side.game.key]
    if presenter.fate(step.events) and (ending := presenter.survey(side.view(at)).last_trick):
        return side.game.tell(ending.event, side.voice)
    return " ".join(side.game.tell(event, side.voice) for event in step.events[:2])


def _steps(side: Side, at: int) -> dict[str, str]:
    """Where each button leads, unless that is here."""
    stops = [stop for stop in range(1, side.last) if side.moment(stop) != side.moment(stop - 1)]
    targets = {
        "start": 0,
        "trick_back": max((stop for stop in stops if stop < at), default=0),
        "back": max(at - 1, 0),
        "on": min(at + 1, side.last),
        "trick_on": min((stop for stop in stops if stop > at), default=side.last),
        "end": side.last,
    }
    return {name: side.address(to) for name, to in targets.items() if to != at}


def _deal_address(side: Side, number: int) -> str:
    return side.replay.address(number, side.seat)
