from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from followsuit.tables.forms import TableForm
from followsuit.tables.models import Table
from games.catalog import GAMES

GAMES_OFFERED_TO_RESUME = 3


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    in_progress = Table.objects.none()
    if request.user.is_authenticated:
        in_progress = Table.objects.filter(seats__user=request.user, playing=True)
    context = {
        "forms": [TableForm(game) for game in GAMES.values()],
        "in_progress": in_progress.order_by("-changed_at")[:GAMES_OFFERED_TO_RESUME],
    }
    return render(request, "pages/home.html", context)
