"""The only ways in which coins come into being."""

from django.db import transaction
from django.utils import timezone

from followsuit.accounts.models import User
from followsuit.coins import ledger
from followsuit.coins.models import Transfer

STARTING_GRANT = 1000
LOW = 100
TOP_UP_TO = 200


@transaction.atomic
def collect(user: User) -> int:
    """Gives an account whatever grant is due to it, and returns its balance."""
    if user.is_guest:
        return 0
    (wallet,) = ledger.lock([ledger.wallet_id(user)]).values()
    top_ups = wallet.transfers.filter(reason=Transfer.Reason.TOP_UP)
    # Stakes count, or sitting down at a table would be a way of becoming poor.
    worth = (wallet.balance or 0) + ledger.held(user)
    if not wallet.transfers.exists():
        ledger.post(Transfer.Reason.GRANT, wallet, STARTING_GRANT, ledger.bank())
    elif worth < LOW and not top_ups.filter(day=timezone.localdate()).exists():
        ledger.post(Transfer.Reason.TOP_UP, wallet, TOP_UP_TO - worth, ledger.bank())
    return wallet.balance or 0
