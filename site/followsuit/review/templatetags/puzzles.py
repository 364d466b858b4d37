from typing import Any

from django import template

from followsuit.review.models import Puzzle
from followsuit.review.puzzles import Attempt, unsolved

register = template.Library()

LISTED = 6


@register.inclusion_tag("review/practise.html")
def practise_your_mistakes(user_id: int | None) -> dict[str, Any]:
    waiting = unsolved(user_id)
    attempts = map(Attempt.at_puzzle, waiting[:LISTED])
    return {
        "listed": [(each.puzzle, each.side.game, each.side.moment(each.at)) for each in attempts],
        "waiting": waiting.count(),
        "solved": Puzzle.objects.filter(user=user_id or 0, solved_at__isnull=False).count(),
    }
