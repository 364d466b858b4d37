"""The deck as one SVG sprite: a symbol for each card code.

Pages load the sprite as an external file under a strict content security policy, so the artwork
uses presentation attributes only, needs no font, and avoids patterns, gradients, masks and clip
paths, which Safari drops from an external ``<use>``. A suit's ink is ``currentColor``.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from django.template.loader import render_to_string

from games.cards import DECK

# A card is 100 by 140. The columns sit close together to leave the corners to the large indices.
LEFT, CENTRE, RIGHT = 37, 50, 63
MIDDLE = 70


class Pip(NamedTuple):
    x: int
    y: int
    size: float

    @property
    def transform(self) -> str:
        """Put a suit's shape in place, upside down if it is in the lower half."""
        scale = -self.size if self.y > MIDDLE else self.size
        return f"translate({self.x} {self.y})scale({scale:g})"


def _layout(size: float, sides: Sequence[int] = (), centre: Sequence[int] = ()) -> list[Pip]:
    """A pair of pips on each row in ``sides`` and a single one on each row in ``centre``."""
    pairs = [Pip(x, y, size) for y in sides for x in (LEFT, RIGHT)]
    return pairs + [Pip(CENTRE, y, size) for y in centre]


# Pips shrink as they multiply, so that a two is not bare and those of a ten do not touch.
PIPS = {
    2: _layout(1.35, centre=(32, 108)),
    3: _layout(1.35, centre=(30, MIDDLE, 110)),
    4: _layout(1, sides=(26, 114)),
    5: _layout(1, sides=(26, 114), centre=(MIDDLE,)),
    6: _layout(1, sides=(26, MIDDLE, 114)),
    7: _layout(1, sides=(26, MIDDLE, 114), centre=(48,)),
    8: _layout(1, sides=(26, MIDDLE, 114), centre=(48, 92)),
    9: _layout(0.9, sides=(21, 53, 87, 119), centre=(MIDDLE,)),
    10: _layout(0.9, sides=(20, 55, 85, 120), centre=(37, 103)),
}
COURTS = {11: "jack", 12: "queen", 13: "king"}


@cache
def deck_svg() -> str:
    faces = [(card, PIPS.get(card.rank, []), COURTS.get(card.rank)) for card in DECK]
    sprite = render_to_string("board/deck/sprite.svg", {"faces": faces})
    # The templates' indentation and blank lines would only pad the download.
    return "\n".join(line.strip() for line in sprite.splitlines() if line.strip())
