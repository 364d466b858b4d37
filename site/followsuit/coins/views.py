from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from followsuit.coins import grants, ledger

ENTRIES_A_PAGE = 25


@require_safe
@never_cache
def coins(request: HttpRequest) -> HttpResponse:
    user = request.user
    context: dict[str, object] = {"grants": grants}
    if user.is_authenticated and not user.is_guest:
        context["balance"] = grants.collect(user)
        context["held"] = ledger.held(user)
        entries = ledger.statement(user).select_related("transfer__player__game__table")
        context["page"] = Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "coins/coins.html", context)
