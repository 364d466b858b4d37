from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from followsuit.ratings.leaderboard import standing, top
from followsuit.ratings.models import STARTING_RATING
from followsuit.ratings.rating import RATED_MEETINGS_A_DAY
from games.catalog import GAMES


@require_safe
@never_cache
def leaderboard(request: HttpRequest, game_key: str = next(iter(GAMES))) -> HttpResponse:
    if game_key not in GAMES:
        raise Http404
    context = {
        "games": GAMES.values(),
        "game": GAMES[game_key],
        "standings": list(top(game_key)),
        "yours": standing(game_key, request.user) if request.user.is_authenticated else None,
        "starting_rating": STARTING_RATING,
        "rated_meetings": RATED_MEETINGS_A_DAY,
    }
    return render(request, "ratings/leaderboard.html", context)
