"""What speaks for a card."""

from games.cards import Card
from games.hearts.coach.knowledge import Knowledge
from games.voice import Voice, counted


def reason_to_play(known: Knowledge, card: Card, voice: Voice) -> str:
    if len(known.view.legal) == 1:
        return "It is the only card that you may play."
    if known.winning and card.suit is not known.winning.card.suit:
        return f"You have no {known.winning.card.suit.plural}, and a discard can't take the trick."
    if known.winning and not known.goes_on_top(card):
        return f"It stays under {voice.name(known.winning.seat)}'s {known.winning.card.label}."
    if known.sure_to_win(card):
        return "It takes the trick, and you lead next."
    return f"The others hold {counted(len(known.higher(card)), f'higher {card.suit.singular}')}."
