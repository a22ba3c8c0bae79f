from typing import Any

from django import template

from campaigns.worlds.rules.steps import Reading
from core.spelling import number, percent

register = template.Library()


@register.filter
def step_options(reading: Reading) -> list[dict[str, Any]]:
    """What a step could be instead, each with the chance of rolling it."""
    odds = reading.odds
    return [
        {
            "value": str(value).lower() if isinstance(value, bool) else value,
            "text": f"{text} ({percent(odds[value])})" if value in odds and value != reading.value else text,
            "current": value == reading.value,
        }
        for value, text in reading.step.options.items()
    ]


@register.filter
def step_figure(reading: Reading) -> str:
    return number(reading.value) if isinstance(reading.value, int) else reading.value or ""
