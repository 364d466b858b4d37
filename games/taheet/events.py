"""What can happen in TAHEET, and how each thing is told."""

from dataclasses import dataclass

from games.tricks import Play, Trick
from games.voice import Voice, counted, ordinal


@dataclass(frozen=True, slots=True)
class Taheet:
    """The last card of the trick is off-suit, and `taker` picks the trick up."""

    taker: int
    trick: Trick

    @property
    def giver(self) -> int:
        return self.trick[-1].seat


@dataclass(frozen=True, slots=True)
class Burn:
    trick: Trick
    stalemate: bool = False


@dataclass(frozen=True, slots=True)
class Request:
    asker: int
    donor: int


@dataclass(frozen=True, slots=True)
class Declined:
    asker: int
    donor: int


@dataclass(frozen=True, slots=True)
class Accepted:
    asker: int
    donor: int
    cards: int


@dataclass(frozen=True, slots=True)
class Finished:
    seat: int
    place: int


@dataclass(frozen=True, slots=True)
class StageLost:
    seat: int


Event = Play | Taheet | Burn | Request | Declined | Accepted | Finished | StageLost


def tell(event: Event, voice: Voice) -> str:
    match event:
        case Play(seat, card):
            return f"{voice.does(seat, 'play')} the {card.spoken}."
        case Taheet(taker, trick):
            return f"TAHEET! {voice.does(taker, 'pick')} up {counted(len(trick), 'card')}."
        case Burn(trick, stalemate):
            cause = "After 50 pick-ups in a row, this trick" if stalemate else "The trick"
            return f"{cause} Burns: {counted(len(trick), 'card')} leave the game."
        case Request(asker, donor):
            whose = "your" if donor == voice.you else "their"
            return f"{voice.does(asker, 'ask')} {voice.name(donor)} for all {whose} cards."
        case Declined(_, donor):
            return f"{voice.does(donor, 'decline')}."
        case Accepted(asker, donor, cards):
            gift = f"{voice.verb(donor, 'hand')} {counted(cards, 'card')} to {voice.name(asker)}"
            return f"{voice.does(donor, 'accept')} and {gift}."
        case Finished(seat, place):
            return f"{voice.does(seat, 'finish')} {ordinal(place)}."
        case StageLost(seat):
            return f"{voice.does(seat, 'are')} the loser of this Stage."
