"""Fills a site with Ranked results, and prints the session key of one of the players."""

from random import Random

from django.test import Client

from followsuit.coins import stakes
from followsuit.ratings import rating
from tests.site.ranked import accounts, ended, room, start

AWKWARD_NAMES = ["W" * 20, "<b>bold</b> & 🎉", "ליאור המלך!"]

chance = Random(1)
ann, *others = accounts("ann " + " ".join(f"player{number}" for number in range(24)))
for number, user in enumerate(others):
    user.avatar = number % 13
    user.display_name = AWKWARD_NAMES[number] if number < len(AWKWARD_NAMES) else ""
    user.save()
for number in range(24):
    places = chance.sample(range(1, 5), 4)
    table = [ann, *(others[(3 * number + seat) % len(others)] for seat in range(3))]
    game = ended(table, places, winners={places.index(1)}, stake=10, game_key="hearts")
    stakes.pay_out(game.pk)
    rating.rate(game.pk, "hearts")
start(room([ann, others[0]], stake=50))

client = Client()
client.force_login(ann)
print(client.session.session_key)
