"""A stored mistake, put into words from the view that its seat had."""

from dataclasses import dataclass

from followsuit.review.models import Mistake
from followsuit.review.sides import Side
from games import review
from games.moves import Move


@dataclass(frozen=True)
class Remark:
    at: int
    address: str
    moment: str
    played: Move
    better: Move
    words: review.Words


def remark(side: Side, mistake: Mistake) -> Remark:
    at, better = mistake.at, side.game.read_move(mistake.better, side.deal.start)
    words = review.tell(side.deal, review.Mistake(at, better, mistake.cost), side.voice)
    return Remark(at, side.address(at), side.moment(at), side.deal.steps[at].move, better, words)
