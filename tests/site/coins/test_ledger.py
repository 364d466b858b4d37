import pytest
from django.db import IntegrityError, transaction
from django.db.models import ProtectedError
from django.urls import reverse

from followsuit.accounts import lifecycle
from followsuit.coins import grants, ledger
from followsuit.coins.models import Account, Entry, LedgerIsAppendOnly, Transfer
from tests.site.coins.books import lose_all_but
from tests.site.ranked import accounts, ended


@pytest.fixture
def ann():
    (ann,) = accounts("ann")
    grants.collect(ann)
    return ann


@pytest.mark.parametrize("model", [Entry, Transfer])
@pytest.mark.parametrize(
    "tamper",
    [
        lambda rows: rows.first().save(),
        lambda rows: rows.first().delete(),
        lambda rows: rows.update(id=99),
        lambda rows: rows.delete(),
    ],
)
def test_the_ledger_is_append_only(ann, model, tamper):
    with pytest.raises(LedgerIsAppendOnly):
        tamper(model.objects.all())


def test_nothing_that_the_ledger_mentions_can_be_deleted(ann):
    game = ended([ann], [1], stake=10)
    for row in (ann.wallet, ledger.bank(), game.pot, game, game.table):
        with pytest.raises(ProtectedError):
            row.delete()


def test_the_database_refuses_an_overdraft(ann):
    with pytest.raises(IntegrityError, match="never_overdrawn"), transaction.atomic():
        ledger.post(Transfer.Reason.STAKE, ann.wallet, -1001, ledger.bank())
    assert ledger.balance(ann) == 1000


@pytest.mark.parametrize("model", [Account, Entry])
def test_an_administrator_can_read_the_ledger_but_not_change_it(ann, admin_client, model):
    def url(action, *args):
        return reverse(f"admin:coins_{model._meta.model_name}_{action}", args=args)

    row = model.objects.first().pk
    assert b"1000" in admin_client.get(url("changelist"), {"q": "ann"}).content
    assert admin_client.get(url("change", row)).status_code == 200
    for address in (url("add"), url("change", row), url("delete", row)):
        assert admin_client.post(address, {"post": "yes"}).status_code == 403


def test_an_export_has_every_entry_in_order(ann):
    lose_all_but(ann, 400)
    coins = lifecycle.export(ann)["coins"]
    assert coins["balance"] == 400
    assert [(entry["reason"], entry["amount"]) for entry in coins["entries"]] == [
        ("grant", 1000),
        ("stake", -600),
    ]
