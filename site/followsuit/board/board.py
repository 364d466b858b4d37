"""Turns a view into regions of HTML, and a move into the frames that show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from followsuit.board import layout, parts
from followsuit.board.catalog import PRESENTERS
from followsuit.board.frames import Frame, Regions
from followsuit.board.hand import draw_hand
from followsuit.board.presenter import Description, Ending, Outcome
from games.contract import AnyGame, Event, View
from games.tricks import Trick, highest
from games.voice import Voice, listed

# Seconds, before the pace setting, that a finished trick stays on the table.
TRICK_PAUSE: dict[parts.Fate, float] = {"taken": 1.2, "burned": 1.2, "picked-up": 1.8}


class Spot(TypedDict):
    seat: int
    place: int
    plate: str
    played: str


@dataclass(frozen=True, slots=True)
class Board:
    """A table's company and buttons. It draws views, so it can never show a hidden card."""

    game: AnyGame
    people: Sequence[parts.Person]
    buttons: tuple[parts.Button, ...] = ()
    result_buttons: tuple[parts.Button, ...] = ()
    result_footnote: str = ""
    # Lessons and replays talk about a finished trick, so there it stays until the next lead.
    keeps_last_trick: bool = False
    # Shown in place of the game's own result, where the table has overruled it.
    verdict: tuple[Outcome, parts.Part] | None = None

    def voice(self, view: View) -> Voice:
        return Voice([isolated(person.name) for person in self.people], view.seat)

    def frames(self, view: View, events: Sequence[Event] = ()) -> list[Frame]:
        """What to show, in order, for the events that led to this view."""
        voice = self.voice(view)
        said = " ".join(self.game.tell(event, voice) for event in events)
        paused = PRESENTERS[self.game.key].before_gathering(view, events)
        if paused is None:
            return [self._ordinary_frame(view, said)]
        description = PRESENTERS[self.game.key].describe(paused, voice)
        assert description.last_trick
        description.status = description.last_trick.caption
        regions = self._regions(paused, description, description.last_trick)
        return [
            Frame(regions=regions, said=said, hold=TRICK_PAUSE[description.last_trick.fate]),
            Frame(regions=self.regions(view), said="", hold=0),
        ]

    def regions(self, view: View) -> Regions:
        return self._ordinary_frame(view)["regions"]

    def _ordinary_frame(self, view: View, said: str = "") -> Frame:
        description = PRESENTERS[self.game.key].describe(view, self.voice(view))
        if said and (received := description.passing.received) and not view.trick:
            said += f" You receive the {listed(card.spoken for card in received)}."
        lingers = self.keeps_last_trick and not view.trick
        regions = self._regions(view, description, description.last_trick if lingers else None)
        return Frame(regions=regions, said=said, hold=0)

    def page(self, view: View) -> dict[str, object]:
        """The context of board/page.html."""
        regions, seats = self.regions(view), len(self.people)
        clockwise = PRESENTERS[self.game.key].clockwise
        spots = [
            Spot(
                seat=seat, place=place, plate=regions[f"seat{seat}"], played=regions[f"play{seat}"]
            )
            for place, seat in enumerate(layout.seats_by_place(seats, view.seat or 0, clockwise))
        ]
        return {"game": self.game, "regions": regions, "spots": spots, "notice": parts.Notice()}

    def _regions(self, view: View, description: Description, ending: Ending | None) -> Regions:
        regions: Regions = {
            "facts": parts.Facts(description.facts).html,
            "status": parts.Status(description.status, view.seat in description.waiting).html,
            "hand": draw_hand(view.hand, view.legal, description.passing),
            "actions": parts.Actions(description.buttons + self.buttons).html,
            "question": (description.question or parts.Question()).html,
            "last_trick": self._last_trick(view, description.last_trick).html,
            "scores": parts.Scores(description.scores).html,
            "result": self._result(description).html,
        }
        played = _played(ending.trick if ending else view.trick, ending)
        for seat, person in enumerate(self.people):
            you, waiting = seat == view.seat, seat in description.waiting
            plate = parts.Plate(seat, person, you, waiting, description.standings[seat])
            regions[f"play{seat}"] = (played.get(seat) or parts.Played(seat)).html
            regions[f"seat{seat}"] = plate.around(parts.Backs(view.counts[seat]).html)
        return regions

    def _last_trick(self, view: View, ending: Ending | None) -> parts.LastTrick:
        if ending is None:
            return parts.LastTrick()
        voice = self.voice(view)
        plays = tuple((voice.subject(play.seat), play.card) for play in ending.trick)
        return parts.LastTrick(plays, ending.caption)

    def _result(self, description: Description) -> parts.Result:
        if description.outcome is None:
            return parts.Result()
        outcome, table = self.verdict or (description.outcome, description.scores)
        return parts.Result(
            outcome.headline, outcome.detail, table, self.result_buttons, self.result_footnote
        )


def isolated(name: str) -> str:
    """Keeps a right-to-left name from reordering the sentence around it."""
    return name if name.isascii() else f"\u2068{name}\u2069"


def trick_pause(game: AnyGame, view: View, events: Sequence[Event]) -> float:
    """How long the frames for these events hold the board."""
    presenter = PRESENTERS[game.key]
    if presenter.before_gathering(view, events) is None:
        return 0
    ending = presenter.describe(view, Voice(game.seat_names(len(view.counts)))).last_trick
    return TRICK_PAUSE[ending.fate] if ending else 0


def _played(trick: Trick, ending: Ending | None) -> dict[int, parts.Played]:
    if not trick:
        return {}
    if ending is None:
        return {play.seat: parts.Played(play.seat, play.card) for play in trick}
    top = highest(trick)
    stopped_by = trick[-1] if ending.fate == "picked-up" else None
    return {
        play.seat: parts.Played(
            play.seat, play.card, play is top, play is stopped_by, ending.fate, ending.to
        )
        for play in trick
    }
