"""The ledger as staff see it: all of it to read, and none of it to change."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from followsuit.coins.models import Account, Entry


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Account)
class AccountAdmin(ReadOnlyAdmin):
    list_display = ["id", "kind", "user", "game", "balance"]
    list_filter = ["kind"]
    list_select_related = ["user", "game"]
    search_fields = ["user__username"]


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = ["transfer", "transfer__created_at", "account", "amount", "balance_after"]
    list_filter = ["transfer__reason", "account__kind"]
    list_select_related = ["transfer", "account"]
    search_fields = ["account__user__username"]
