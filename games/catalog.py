"""Every game, by its key."""

from games.contract import AnyGame
from games.hearts import HEARTS
from games.taheet import TAHEET

GAMES: dict[str, AnyGame] = {game.key: game for game in (HEARTS, TAHEET)}
