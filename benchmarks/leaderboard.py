"""How long the leaderboard takes to serve to the lowest rated of many players."""

import os
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from timeit import repeat

import django
from django.core.management import call_command
from django.test import Client

PLAYERS = 10_000
REQUESTS = 50


def measure() -> None:
    from followsuit.accounts.models import User
    from followsuit.ratings.models import Rating
    from games.catalog import GAMES

    rng = Random(1)
    users = User.objects.bulk_create(User(username=f"player{n}") for n in range(PLAYERS))
    ratings = Rating.objects.bulk_create(
        Rating(user=user, game_key=key, value=round(rng.gauss(1500, 150)), games=1)
        for key in GAMES
        for user in users
    )
    client = Client(headers={"host": "localhost"})
    client.force_login(min(ratings[:PLAYERS], key=lambda rating: rating.value).user)
    assert b"You are" in client.get("/leaderboard/").content
    times = repeat(
        lambda: client.get("/leaderboard/"), timer=process_time, number=1, repeat=REQUESTS
    )
    print(f"{PLAYERS:,} players: median {1000 * median(times):.0f} ms of CPU a request")


if __name__ == "__main__":
    with TemporaryDirectory() as data_dir:
        os.environ["FOLLOWSUIT_DATA_DIR"] = data_dir
        os.environ["DJANGO_SETTINGS_MODULE"] = "followsuit.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        measure()
