from django import forms

from followsuit.coins.stakes import STAKES
from followsuit.tables.forms import TableForm
from followsuit.tables.models import Table

DEFAULT_TURN_SECONDS = 30


class RoomForm(TableForm):
    kind = forms.ChoiceField(
        label="Kind of room",
        choices=[(kind.value, kind.label) for kind in (Table.Kind.LOUNGE, Table.Kind.RANKED)],
        initial=Table.Kind.LOUNGE.value,
        widget=forms.RadioSelect,
    )
    access = forms.ChoiceField(
        label="How people join",
        choices=[("link", "By link only"), ("public", "From the lobby")],
        initial="link",
        widget=forms.RadioSelect,
        required=False,
    )
    clock = forms.TypedChoiceField(
        label="Turn clock",
        choices=[(15, "15 s"), (30, "30 s"), (60, "60 s"), (0, "Off")],
        coerce=int,
        initial=DEFAULT_TURN_SECONDS,
        widget=forms.RadioSelect,
    )
    stake = forms.TypedChoiceField(
        choices=[(stake, stake) for stake in STAKES],
        label="Stake, in coins",
        coerce=int,
        initial=min(STAKES),
        widget=forms.RadioSelect,
        required=False,
    )

    def clean(self) -> None:
        if self.errors or self.cleaned_data["kind"] != Table.Kind.RANKED:
            return
        if not self.cleaned_data["clock"]:
            self.add_error("clock", "A Ranked room needs a turn clock.")

    def table(self) -> Table:
        chosen = self.cleaned_data
        ranked = chosen["kind"] == Table.Kind.RANKED
        allowed = {rule.key for rule in self.presenter.house_rules if rule.ranked or not ranked}
        return Table(
            game_key=self.game.key,
            kind=chosen["kind"],
            level=chosen["level"],
            size=chosen["seats"],
            options={key: value for key, value in self.options().items() if key in allowed},
            public=ranked or chosen["access"] == "public",
            turn_seconds=chosen["clock"] or None,
            stake=(chosen["stake"] or min(STAKES)) if ranked else 0,
        )
