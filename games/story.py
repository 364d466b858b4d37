"""Tells a replayed deal as plain text, a trick to a paragraph."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from textwrap import fill

from games.cards import Card, in_order
from games.contract import AnyGame, Event, State
from games.moves import Verb
from games.record import Replay, Step
from games.voice import Voice, listed

_WIDTH = 100
# Keeps a seat and its card on one line while a paragraph is wrapped.
_TIE = "\N{NO-BREAK SPACE}"


def tell_deal(deal: Replay) -> str:
    game, end = deal.game, deal.end
    voice = Voice([name.replace(" ", _TIE) for name in game.seat_names(len(end.hands))])
    heading = [f"{game.title}, {len(end.hands)} players", *_settings(game.setup(deal.start))]
    steps, result = _split_off_result(deal.steps)
    tricks = _by_trick(deal.start, steps)
    parts = (
        [fill("; ".join(heading), _WIDTH), *_hands(deal.start, voice)],
        [_paragraph(label, trick, game, voice) for label, trick in tricks.items()],
        [*_hands(end, voice)] if steps and end.waiting else [],
        [_what_is_due(game, end, voice)] if end.waiting else [],
        [game.tell(event, voice) for event in result],
    )
    return "\n\n".join("\n".join(lines) for lines in parts if lines).replace(_TIE, " ")


def _split_off_result(steps: Sequence[Step]) -> tuple[Sequence[Step], Sequence[Event]]:
    """Sets apart what follows the event that carries the deal's last trick."""
    if not steps or steps[-1].state.waiting:
        return steps, ()
    events = steps[-1].events
    cut = 1 + next(index for index, event in enumerate(events) if hasattr(event, "trick"))
    return (*steps[:-1], replace(steps[-1], events=events[:cut])), events[cut:]


def _settings(setup: Mapping[str, object]) -> Iterator[str]:
    for key, value in setup.items():
        name = key.replace("_", " ")
        if isinstance(value, Mapping):
            yield from _settings(value)
        elif isinstance(value, list | tuple):
            yield f"{name} {', '.join(map(str, value))}"
        else:
            yield name if value is True else f"{name} {value}"


def _hands(state: State, voice: Voice) -> Iterator[str]:
    width = max(map(len, voice.names))
    for name, hand in zip(voice.names, state.hands, strict=True):
        if hand:
            yield _wrapped(f"{name:<{width}}  ", _labels(hand))


def _by_trick(before: State, steps: Iterable[Step]) -> dict[str, list[Step]]:
    tricks: dict[str, list[Step]] = {}
    for step in steps:
        label = "Pass" if step.move.verb is Verb.PASS else f"Trick {before.trick_number}"
        tricks.setdefault(label, []).append(step)
        before = step.state
    return tricks


def _paragraph(label: str, steps: Sequence[Step], game: AnyGame, voice: Voice) -> str:
    """The cards of a trick come as a list, and whatever else happens as sentences."""
    text, in_list = "", False
    for step in steps:
        events = step.events
        if step.move.cards:
            cards = f"{voice.subject(step.move.seat)} {_labels(step.move.cards)}"
            text += (", " if in_list else " ") + cards.replace(" ", _TIE)
            # The first event only repeats the move.
            events, in_list = events[1:], True
        for event in events:
            text += (". " if in_list else " ") + game.tell(event, voice)
            in_list = False
    return _wrapped(f"{label:<8}  ", text.strip())


def _what_is_due(game: AnyGame, state: State, voice: Voice) -> str:
    if state.turn is None:
        return f"Still to pass: {listed(map(voice.name, sorted(state.waiting)))}."
    if legal := game.legal(state, state.turn):
        return f"{voice.subject(state.turn)} to play one of: {_labels(legal)}"
    return f"{voice.subject(state.turn)} to accept or decline."


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in in_order(cards))


def _wrapped(margin: str, text: str) -> str:
    return fill(text, _WIDTH, initial_indent=margin, subsequent_indent=" " * len(margin))
