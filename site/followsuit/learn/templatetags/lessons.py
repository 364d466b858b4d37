"""Links to lessons, from any page."""

from django import template

from followsuit.learn.addresses import step_url
from tutorial import library

register = template.Library()
register.simple_tag(step_url, name="lesson_url")


@register.inclusion_tag("learn/rule-links.html")
def rule_links(rule_id: str) -> dict[str, object]:
    """From a refusal to its rule and its lesson. A refusal such as `undo` has neither."""
    return {"rule_id": rule_id, "lesson": library.lesson_for_rule(rule_id)}
