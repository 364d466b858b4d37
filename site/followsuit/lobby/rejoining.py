"""A guest's private link back to their seat, for another device or a browser that forgot them."""

from django.contrib.auth import login
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from followsuit.lobby.naming import visitor
from followsuit.tables.models import Seat

_SALT = "followsuit.rejoin"


def rejoin_path(table_id: str, user_id: int) -> str:
    return reverse("rejoin", args=[signing.dumps([table_id, user_id], salt=_SALT)])


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def rejoin(request: HttpRequest, token: str) -> HttpResponse:
    """The link works for as long as its guest is a guest and has that seat."""
    try:
        table_id, user_id = signing.loads(token, salt=_SALT)
    except signing.BadSignature:
        raise Http404 from None
    guests_seats = Seat.objects.filter(user__is_guest=True, user__is_active=True)
    seat = get_object_or_404(guests_seats, table=table_id, user=user_id)
    user = visitor(request)
    signed_in = user is not None and not user.is_guest
    if user != seat.user:
        if request.method != "POST" or signed_in:
            return render(request, "lobby/rejoin.html", {"seat": seat, "signed_in": signed_in})
        login(request, seat.user, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("room", table_id)
