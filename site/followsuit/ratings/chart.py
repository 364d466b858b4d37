"""A rating's recent history as a line, in percentages of the chart's width and height."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

GRID_STEP = 50


@dataclass(frozen=True, slots=True)
class Chart:
    """`values` are the rating before the first game shown, and after each game."""

    values: Sequence[int]

    @property
    def games(self) -> int:
        return len(self.values) - 1

    @property
    def last_change(self) -> int:
        return self.values[-1] - self.values[-2]

    @property
    def axis(self) -> tuple[int, int, int]:
        """Round numbers for the top, middle and bottom, with every value clear of the edges."""
        high, low = max(self.values), min(self.values)
        middle = round((high + low) / 2 / GRID_STEP) * GRID_STEP
        reach = ceil((max(high - middle, middle - low) + 1) / GRID_STEP) * GRID_STEP
        return middle + reach, middle, middle - reach

    @property
    def points(self) -> list[str]:
        top, _, bottom = self.axis
        return [
            f"{100 * game / self.games:.1f},{100 * (top - value) / (top - bottom):.1f}"
            for game, value in enumerate(self.values)
        ]
