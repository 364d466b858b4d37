from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.http import require_POST

from followsuit.accounts.guests import player
from followsuit.accounts.preferences import PREFERENCES


@require_POST
def save_preferences(request: HttpRequest) -> HttpResponse:
    chosen = {}
    for preference in PREFERENCES:
        if (value := request.POST.get(preference.key)) is None:
            continue
        if value not in preference.choices:
            return HttpResponseBadRequest(f"{preference.label}: that is not one of the choices.")
        chosen[preference.key] = value
    user = player(request)
    user.preferences |= chosen
    user.save(update_fields=["preferences"])
    return HttpResponse(status=204)
