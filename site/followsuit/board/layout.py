"""Where the seats go. The numbers reach the page as a stylesheet, since inline styles are banned.

A place counts clockwise from the viewer at the bottom. Places lie on a rectangle from (-1, -1),
top left, to (1, 1); the stylesheet puts plates on a large rectangle and cards on a smaller one.
"""

from dataclasses import dataclass

Point = tuple[float, float]

# How many seats sit down each side, below the top row, by the number of seats.
_TALL = {2: 0, 3: 1, 4: 1, 5: 1, 6: 1, 7: 2, 8: 2, 9: 2, 10: 3, 11: 3, 12: 4, 13: 4}
_WIDE = {2: 0, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 2, 10: 2, 11: 2, 12: 2, 13: 2}


@dataclass(frozen=True)
class Seating:
    points: list[Point]
    # How many cards must fit across and down the felt without touching.
    columns: float
    rows: float
    # The most that cards stand apart, in cards: a few gather, and many stay by their seats.
    spread: float


def seats_by_place(seats: int, viewer: int, clockwise: bool) -> list[int]:
    step = 1 if clockwise else -1
    return [(viewer + step * place) % seats for place in range(seats)]


def seating(seats: int, wide: bool) -> Seating:
    side = (_WIDE if wide else _TALL)[seats]
    top = seats - 1 - 2 * side
    if side <= 1 and top <= 3:
        # Few enough to leave the corners empty, with the side seats half-way up.
        heights = [0.2 * (top > 1)] * side
        across = _evenly(top, 0.5 if top == 2 else 0.7)
        columns, rows, spread = (3, 2, 1.1) if top <= 1 else (3.9, 2.7, 1.25)
    else:
        heights = _evenly(max(side + 1, 3), 1)[1 : side + 1]
        across = _evenly(top, 1)
        columns, rows, spread = max(top, 3), max(side + 1, 3), 9
    left = [(-1.0, y) for y in reversed(heights)]
    right = [(1.0, y) for y in heights]
    return Seating([(0, 1), *left, *((x, -1) for x in across), *right], columns, rows, spread)


def seatings(wide: bool) -> dict[int, Seating]:
    return {seats: seating(seats, wide) for seats in _TALL}


def _evenly(count: int, reach: float) -> list[float]:
    if count == 1:
        return [0]
    return [round(reach * (2 * index / (count - 1) - 1), 3) for index in range(count)]
