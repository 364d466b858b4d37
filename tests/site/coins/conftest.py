import pytest

from tests.site.coins.books import audit


@pytest.fixture(autouse=True)
def books_balance_afterwards(db):
    yield
    audit()
