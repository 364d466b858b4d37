"""What can happen in Hearts, and how each thing is told."""

from dataclasses import dataclass

from games.hearts.options import Direction
from games.hearts.scoring import JACK_BONUS, Scores
from games.tricks import Play, Trick
from games.voice import Voice, counted, listed


@dataclass(frozen=True, slots=True)
class PassChosen:
    seat: int


@dataclass(frozen=True, slots=True)
class CardsPassed:
    direction: Direction


@dataclass(frozen=True, slots=True)
class HeartsBroken:
    pass


@dataclass(frozen=True, slots=True)
class TrickTaken:
    seat: int
    trick: Trick
    points: int
    jack_bonus: bool


@dataclass(frozen=True, slots=True)
class MoonShot:
    seat: int


@dataclass(frozen=True, slots=True)
class DealScored:
    scores: Scores
    totals: Scores


@dataclass(frozen=True, slots=True)
class MatchWon:
    seats: tuple[int, ...]
    total: int


Event = (
    PassChosen | CardsPassed | Play | HeartsBroken | TrickTaken | MoonShot | DealScored | MatchWon
)


def tell(event: Event, voice: Voice) -> str:
    match event:
        case PassChosen(seat):
            return f"{voice.does(seat, 'have')} chosen three cards."
        case CardsPassed(direction):
            return f"The cards are passed {direction}."
        case Play(seat, card):
            return f"{voice.does(seat, 'play')} the {card.spoken}."
        case HeartsBroken():
            return "Hearts are broken."
        case TrickTaken(seat, _, points, jack_bonus):
            cost = f" and {counted(points, 'point')}" if points else ""
            bonus = f" The jack of diamonds is worth −{-JACK_BONUS}." if jack_bonus else ""
            return f"{voice.does(seat, 'take')} the trick{cost}.{bonus}"
        case MoonShot(seat):
            return f"{voice.does(seat, 'shoot')} the moon!"
        case DealScored(scores, totals):
            return f"The deal scores: {_by_seat(scores, voice)}. Totals: {_by_seat(totals, voice)}."
        case MatchWon(seats, total):
            return f"{voice.all_do(seats, 'win')} the match with {counted(total, 'point')}."


def _by_seat(scores: Scores, voice: Voice) -> str:
    return listed(f"{voice.name(seat)} {score}" for seat, score in enumerate(scores))
