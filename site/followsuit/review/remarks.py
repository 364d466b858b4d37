"""A stored mistake, put into words from the view that its seat had."""

from dataclasses import dataclass

from followsuit.review.models import Mistake
from followsuit.review.sides import Side
from games.moves import Move
from games.review import doing


@dataclass(frozen=True)
class Remark:
    at: int
    address: str
    moment: str
    played: Move
    better: Move
    verdict: str
    drawback: str
    advice: str


def remark(side: Side, mistake: Mistake) -> Remark:
    judge, voice, view = side.game.judge, side.voice, side.view(mistake.at)
    played = side.deal.steps[mistake.at].move
    better = side.game.read_move(mistake.better, side.deal.start)
    return Remark(
        at=mistake.at,
        address=side.address(mistake.at),
        moment=side.moment(mistake.at),
        played=played,
        better=better,
        verdict=f"{doing(view, played, voice)} {judge.tell_cost(mistake.cost)}.",
        drawback=judge.drawback(view, played, voice) or "",
        advice=judge.explain(view, better, voice),
    )
