from functools import partial

import pytest

from followsuit.lobby.matching import quick_play
from followsuit.tables.models import Table
from tests.site.ranked import race
from tests.site.tables.playing import people


@pytest.mark.django_db(transaction=True)
def test_four_who_press_quick_play_at_once_share_a_table():
    race(*(partial(quick_play, user, "hearts") for user in people(4)))
    assert [(table.playing, table.seats.count()) for table in Table.objects.all()] == [(True, 4)]
