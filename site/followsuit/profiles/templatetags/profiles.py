"""The arithmetic of a sheet of statistics."""

from django import template

from followsuit.profiles.statistics import Totals

register = template.Library()


@register.filter
def per(count: int, of: int) -> str:
    return f"{count / of:.1f}".replace("-", "−") if of else "–"


@register.filter
def without(totals: Totals, key: str) -> int:
    """The games that remain once those marked by a key of the tally are counted apart."""
    return totals.games - totals.tally[key]
