from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.safestring import mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from followsuit.accounts.guests import player
from followsuit.tables import commands, drawing, history
from followsuit.tables.forms import TableForm, house_rules_in_force
from followsuit.tables.live import NotAllowed, load
from followsuit.tables.models import Game, Table
from games.catalog import GAMES


@require_POST
def practise(request: HttpRequest, game_key: str) -> HttpResponse:
    if game_key not in GAMES:
        raise Http404
    form = TableForm(GAMES[game_key], request.POST)
    if not form.is_valid():
        return render(request, "tables/bad-choices.html", {"form": form}, status=400)
    chosen = form.cleaned_data
    live = commands.open_practice(
        player(request), game_key, chosen["level"], chosen["seats"], form.options()
    )
    return redirect(live.table)


@require_safe
@never_cache
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        live = load(table_id)
        seat = live.seat_of(request.user.pk)
    except (Table.DoesNotExist, NotAllowed):
        raise Http404 from None
    context = drawing.board(live, seat).page(live.view(seat)) | {
        "table": live.table,
        "mark": mark_safe(drawing.mark_field(live, seat)),
        "house_rules": house_rules_in_force(live.rules, live.table.options),
    }
    return render(request, "tables/table.html", context)


@require_safe
def record(request: HttpRequest, game_id: int) -> HttpResponse:
    """A record shows every hand, so there is none until the game is over."""
    if not request.user.is_authenticated:
        raise Http404
    finished = Game.objects.filter(ended_at__isnull=False, table__seats__user=request.user)
    game = get_object_or_404(finished.select_related("table"), pk=game_id)
    response = JsonResponse(history.records(game), safe=False, json_dumps_params={"indent": 1})
    response["Content-Disposition"] = f'attachment; filename="{game.table.game_key}-{game.pk}.json"'
    return response
