"""allauth's views, taught that a guest, though signed in, has no account yet."""

from typing import Any

from allauth.account import views
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from followsuit.accounts import names
from followsuit.accounts.guests import has_account


class _ForNewcomers:
    def dispatch(self: Any, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if has_account(request.user):
            return redirect(self.get_next_url() or "home")
        response: HttpResponseBase = super().dispatch(request, *args, **kwargs)  # type: ignore[misc]
        return response


class _KeepsGuests:
    """A link from an email signs out whoever else is here, which would cost a guest their games."""

    def logout(self: Any) -> None:
        if has_account(self.request.user):
            super().logout()  # type: ignore[misc]


class SignIn(_ForNewcomers, views.LoginView):
    pass


class SignUp(_ForNewcomers, views.SignupView):
    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Someone took the name while the password was being hashed.
            form.add_error("username", names.TAKEN)
            return self.form_invalid(form)


class ConfirmEmail(_KeepsGuests, views.ConfirmEmailView):
    pass


class ResetPassword(_KeepsGuests, views.PasswordResetFromKeyView):
    pass
