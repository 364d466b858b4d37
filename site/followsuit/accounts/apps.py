from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class AccountsConfig(AppConfig):
    name = "followsuit.accounts"
    # allauth already has "Accounts" in the admin.
    verbose_name = "Players"

    def ready(self) -> None:
        import followsuit.accounts.sessions  # noqa: F401

        autodiscover_modules("account_hooks")
