"""Where this site departs from allauth's defaults."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

from followsuit.accounts import names

logger = logging.getLogger(__name__)

MISMATCH = "That name and password don't match."
# The page that follows shows the first, and `send_mail` knows whether the second is true.
UNSAID = {"account/messages/logged_in.txt", "account/messages/email_confirmation_sent.txt"}


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": MISMATCH,
        "email_password_mismatch": MISMATCH,
        "username_taken": names.TAKEN,
        "email_taken": "Another account has that address.",
        "duplicate_email": "Your account already has that address.",
        "enter_current_password": "That isn't your current password.",
        "too_many_login_attempts": "Too many wrong passwords. Try again in five minutes.",
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        super().clean_username(username, shallow=True)
        names.check_free(username)
        return username

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def add_message(
        self, request: HttpRequest, level: int, message_template: Any = None, *more: Any, **kw: Any
    ) -> None:
        if message_template not in UNSAID:
            super().add_message(request, level, message_template, *more, **kw)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """A mail server that is down mustn't leave a sign-up half done."""
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            logger.exception("Mail can't be sent")
            messages.error(self.request, "The email couldn't be sent. Please try again later.")
        else:
            if "activate_url" in context:
                messages.info(self.request, f"A link to confirm {email} is on its way.")
