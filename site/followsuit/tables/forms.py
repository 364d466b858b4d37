"""The choices for a new table. Every field has a default, so an empty form deals a hand."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms

from followsuit.board.catalog import PRESENTERS
from followsuit.board.presenter import HouseRule
from games.contract import AnyGame, Level


class TableForm(forms.Form):
    level = forms.TypedChoiceField(
        label="The computer's level",
        choices=[(level.value, level.title()) for level in Level],
        coerce=Level,
        widget=forms.RadioSelect,
        required=False,
        initial=Level.STANDARD.value,
        empty_value=Level.STANDARD,
    )

    def __init__(self, game: AnyGame, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, auto_id=f"{game.key}-%s", label_suffix="")
        self.game, self.presenter = game, PRESENTERS[game.key]
        self.fields["seats"] = forms.TypedChoiceField(
            label="Players",
            choices=[(seats, seats) for seats in game.seats],
            coerce=int,
            required=False,
            initial=self.presenter.default_seats,
            empty_value=self.presenter.default_seats,  # type: ignore[arg-type]
        )
        for rule in self.presenter.house_rules:
            self.fields[rule.key] = _field(rule)
        for field in self:
            refusal = f"Choose one of the options for “{field.label}”."
            field.field.error_messages.update(required=refusal, invalid_choice=refusal)

    def house_rules(self) -> Iterator[tuple[HouseRule, forms.BoundField]]:
        return ((rule, self[rule.key]) for rule in self.presenter.house_rules)

    def options(self) -> dict[str, Any]:
        """The house rules that differ from the default, as a record writes them."""
        return {
            rule.key: rule.choices[chosen][0] if rule.choices else True
            for rule in self.presenter.house_rules
            if (chosen := self.cleaned_data[rule.key])
            and self.cleaned_data["seats"] >= rule.min_seats
        }


def house_rules_in_force(game: AnyGame, options: Mapping[str, Any]) -> list[str]:
    labels = []
    for rule in PRESENTERS[game.key].house_rules:
        if value := options.get(rule.key):
            choice = dict(rule.choices).get(tuple(value) if isinstance(value, list) else value)
            labels.append(f"{rule.label}: {choice.lower()}" if choice else rule.label)
    return labels


def _field(rule: HouseRule) -> forms.Field:
    if not rule.choices:
        return forms.BooleanField(label=rule.label, required=False)
    choices = [(number, label) for number, (_, label) in enumerate(rule.choices)]
    return forms.TypedChoiceField(label=rule.label, choices=choices, coerce=int, required=False)
