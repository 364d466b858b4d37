from typing import Any

from django import template
from django.db.models import Prefetch

from followsuit.accounts.models import User
from followsuit.ratings.chart import Chart
from followsuit.ratings.models import Change, Rating
from games.catalog import GAMES

register = template.Library()

GAMES_CHARTED = 100


@register.inclusion_tag("ratings/charts.html")
def rating_charts(person: User) -> dict[str, Any]:
    """Someone's rating at each game, with a chart of its recent history."""
    newest = Change.objects.order_by("-number")[:GAMES_CHARTED]
    ratings = Rating.objects.filter(user=person).prefetch_related(
        Prefetch("changes", newest, to_attr="newest")
    )
    rated = {rating.game_key: (rating, _chart(rating.newest)) for rating in ratings}
    return {"ratings": [(game, *rated.get(key, (None, None))) for key, game in GAMES.items()]}


def _chart(newest: list[Change]) -> Chart | None:
    if not newest:
        return None
    return Chart([newest[-1].before, *(change.after for change in reversed(newest))])
