"""Reading the ledger, and the one way of writing to it."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet, Sum

from followsuit.accounts.models import User
from followsuit.coins.models import Account, Entry, Transfer
from followsuit.tables.models import Player


def balance(user: User) -> int:
    """The coins that someone can stake now."""
    return Account.objects.filter(user=user).values_list("balance", flat=True).first() or 0


def held(user: User) -> int:
    """The coins that someone has staked in games still under way."""
    stakes = statement(user).filter(
        transfer__reason=Transfer.Reason.STAKE, transfer__player__game__ended_at=None
    )
    return -int(stakes.aggregate(total=Sum("amount", default=0))["total"])


def statement(user: User) -> QuerySet[Entry]:
    """Newest first."""
    return Entry.objects.filter(account__user=user).order_by("-pk")


def export(user: User) -> dict[str, Any]:
    entries = [
        {
            "at": entry.transfer.created_at.isoformat(),
            "reason": entry.transfer.reason,
            "amount": entry.amount,
            "balance": entry.balance_after,
        }
        for entry in statement(user).reverse().select_related("transfer")
    ]
    return {"balance": balance(user), "entries": entries}


def bank() -> Account:
    return Account.objects.get_or_create(kind=Account.Kind.BANK, balance=None)[0]


def wallet_id(user: User) -> int:
    return Account.objects.get_or_create(user=user)[0].pk


def lock(account_ids: Iterable[int]) -> dict[int, Account]:
    """Always in one order, so that two tables that share players can't deadlock."""
    accounts = Account.objects.select_for_update().filter(pk__in=account_ids).order_by("pk")
    return {account.pk: account for account in accounts}


@transaction.atomic
def post(
    reason: Transfer.Reason,
    wallet: Account,
    amount: int,
    other: Account,
    player: Player | None = None,
) -> None:
    """Adds `amount`, which may be negative, to a wallet and takes it from the bank or a pot."""
    transfer = Transfer.objects.create(reason=reason, wallet=wallet, player=player)
    for account, change in ((wallet, amount), (other, -amount)):
        if account.kind != Account.Kind.BANK:
            Account.objects.filter(pk=account.pk).update(balance=F("balance") + change)
            account.refresh_from_db(fields=["balance"])
        Entry.objects.create(
            transfer=transfer, account=account, amount=change, balance_after=account.balance
        )
