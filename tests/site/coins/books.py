from django.db.models import Sum

from followsuit.coins import grants, ledger
from followsuit.coins.models import Account, Entry, Transfer
from tests.site.ranked import ended


def audit():
    assert Entry.objects.aggregate(total=Sum("amount", default=0)) == {"total": 0}
    for transfer in Transfer.objects.prefetch_related("entries"):
        one_side, other_side = transfer.entries.all()
        assert one_side.amount == -other_side.amount != 0
    for account in Account.objects.exclude(kind=Account.Kind.BANK):
        balance = 0
        for entry in account.entries.order_by("pk"):
            balance += entry.amount
            assert entry.balance_after == balance >= 0
        assert account.balance == balance


def balances(users):
    return [ledger.balance(user) for user in users]


def lose_all_but(user, coins):
    ended([user], [2], winners=(), stake=grants.collect(user) - coins)
