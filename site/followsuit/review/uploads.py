"""Records that are pasted or uploaded."""

from typing import Any

from django import forms
from django.utils.text import Truncator

from followsuit.accounts.models import NAME_LENGTH
from followsuit.accounts.names import LineField
from followsuit.accounts.spelling import name_key
from followsuit.review.sides import NAMES
from games.errors import Unreadable, quoted
from games.record import BadRecord, Replay, replay, write_record
from games.record_file import read_records

MAX_KILOBYTES = 200
MAX_RECORDS = 100
MAX_MOVES = 3000
MAX_KEPT = 50
FAULTS_TOLD = 5


class UploadForm(forms.Form):
    file = forms.FileField(label="Choose a file", required=False, allow_empty_file=True)
    text = forms.CharField(
        label="Or paste a record",
        required=False,
        # Faults are told by line number.
        strip=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "autocapitalize": "off"}),
    )

    def clean(self) -> dict[str, Any]:
        """Gives `records`, each in its plain form and with a name for every seat."""
        if self.errors:
            return {}
        try:
            return {"records": _checked(read_records(self._content()))}
        except Unreadable as error:
            raise forms.ValidationError(error.reason) from None

    def _content(self) -> bytes:
        text, file = self.cleaned_data["text"], self.cleaned_data["file"]
        if (file is None) == (not text.strip()):
            both = "Give either the text or the file, not both."
            raise Unreadable("Choose a file, or paste a record." if file is None else both)
        limit = MAX_KILOBYTES * 1000
        content: bytes = text.encode() if file is None else file.read(limit + 1)
        if len(content) > limit:
            raise Unreadable(f"That is larger than {MAX_KILOBYTES} KB.")
        return content


def _checked(given: list[Any]) -> list[dict[str, Any]]:
    if not 1 <= len(given) <= MAX_RECORDS:
        raise Unreadable(f"That holds {len(given):,} records. Give from 1 to {MAX_RECORDS}.")
    records: list[dict[str, Any]] = []
    faults = []
    for number, data in enumerate(given, 1):
        where = f"Record {number}" if len(given) > 1 else "The record"
        try:
            deal = replay(data)
        except BadRecord as fault:
            faults.append(_told(fault, where, data))
            continue
        if len(deal.steps) > MAX_MOVES:
            faults.append(f"{where} has more than {MAX_MOVES:,} moves.")
        if records and not _same_table(deal, records[0]):
            faults.append(f"{where} is of another game or table size. Upload it by itself.")
        written = write_record(deal.game, deal.start, (step.move for step in deal.steps))
        records.append(written | {NAMES: _names(deal, data.get(NAMES))})
    if faults:
        more = [f"And {len(faults) - FAULTS_TOLD} more."] if len(faults) > FAULTS_TOLD else []
        raise forms.ValidationError([*faults[:FAULTS_TOLD], *more])
    return records


def _same_table(deal: Replay, first: dict[str, Any]) -> bool:
    return (deal.game.key, len(deal.start.hands)) == (first["game"], len(first["hands"]))


def _told(fault: BadRecord, where: str, data: Any) -> str:
    if fault.move is not None:
        where += f", at move {fault.move + 1}, {quoted(data['moves'][fault.move])}"
    elif fault.rule == "format":
        return f"{where} can't be read: {fault.reason} Check that it was copied whole."
    return f"{where}: {fault.reason}" + ("" if fault.rule == "format" else f" ({fault.rule})")


def _names(deal: Replay, given: object) -> list[str]:
    """Names are an extra, so a seat without a usable one gets its game's own."""
    plain = deal.game.seat_names(len(deal.start.hands))
    if not isinstance(given, list) or len(given) != len(plain):
        return list(plain)
    return [_name(name) or fallback for name, fallback in zip(given, plain, strict=True)]


def _name(given: object) -> str:
    if not isinstance(given, str):
        return ""
    # JSON can spell a NUL or half of a character, which no database or page can hold.
    storable = given.replace("\0", "").encode(errors="ignore").decode()
    name = Truncator(LineField().to_python(storable)).chars(NAME_LENGTH)
    return name if name_key(name) else ""
