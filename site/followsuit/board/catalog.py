"""How each game of `games.catalog` is shown."""

from typing import Any

from followsuit.board import hearts, taheet
from followsuit.board.presenter import Presenter

PRESENTERS: dict[str, Presenter[Any]] = {"hearts": hearts.PRESENTER, "taheet": taheet.PRESENTER}
