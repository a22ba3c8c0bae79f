"""Filters and tags that every template has."""

import html
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Any
from uuid import UUID

from django import template
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.timesince import timesince

from core import spelling
from core.access.models import Campaign
from core.dice.checks import Check
from core.journal import selectors
from core.web import freshness
from core.web.pages import viewer_of

register = template.Library()

for spelled in (
    spelling.signed,
    spelling.number,
    spelling.money,
    spelling.signed_money,
    spelling.percent,
    spelling.long_date,
    spelling.short_date,
    freshness.stamp,
):
    register.filter(spelled)

CHART_HEIGHT = 60


@register.filter
def share(value: Fraction) -> str:
    """A fraction as a percentage for an attribute, where a locale's decimal comma would not do."""
    return f"{float(value) * 100:.2f}"


@register.filter
def two_places(value: Fraction) -> str:
    return f"{float(value):.2f}"


@register.filter
def upto(count: int) -> range:
    return range(1, count + 1)


@register.filter
def ago(moment: datetime) -> str:
    """Needs no time zone, which the server cannot know."""
    return "just now" if timezone.now() - moment < timedelta(minutes=1) else f"{timesince(moment, depth=1)} ago"


@register.filter
def item(values: Mapping[str, object], key: str) -> object:
    """For a key that a template cannot spell: one with a dot in it, or one held in a variable."""
    return values.get(key, "")


@register.filter
def breakable(name: str) -> str:
    """Lets "Streetwise/Rasalhague" wrap at its slash, and not in mid-word."""
    return format_html_join(SafeString("/<wbr>"), "{}", ((part,) for part in name.split("/")))


@register.filter
def lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]


@register.simple_tag
def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


@register.filter
def tone(value: int) -> str:
    return "good" if value > 0 else "bad" if value < 0 else "muted"


@register.filter
def odds_columns(check: Check) -> list[dict[str, Any]]:
    bars = check.bars
    tallest = max(bar.chance for bar in bars)
    heights = [max(1, int(CHART_HEIGHT * bar.chance / tallest)) for bar in bars]
    return [
        {"bar": bar, "x": 16 * place, "y": CHART_HEIGHT - height, "height": height}
        for place, (bar, height) in enumerate(zip(bars, heights, strict=True))
    ]


@register.simple_tag(takes_context=True)
def runs(context: template.RequestContext, campaign: Campaign | None) -> bool:
    """Whether the user is a GM here."""
    return viewer_of(context.request).runs(campaign.pk if campaign else None)


@register.simple_tag(takes_context=True)
def undo_buttons(
    context: template.RequestContext, campaign: Campaign | None, subject_id: UUID | None = None
) -> selectors.UndoButtons:
    campaign_id = campaign.pk if campaign else None
    return selectors.undo_buttons(viewer_of(context.request), campaign_id=campaign_id, subject_id=subject_id or None)


@register.simple_tag(takes_context=True)
def page_link(context: template.RequestContext, number: int, parameter: str = "") -> str:
    query = context.request.GET.copy()
    query[parameter or "page"] = str(number)
    return f"?{query.urlencode()}"


@register.filter
def as_suggestions(names: Iterable[str]) -> SafeString:
    """The options of a datalist that can run to hundreds of plain names."""
    return SafeString("".join(f'<option value="{html.escape(name)}">' for name in names))


@register.filter
def as_options(names: Iterable[tuple[object, str]], chosen: object = None) -> SafeString:
    """The options of a picker, from `names_of`. A template's loop takes several times as long over hundreds."""
    wanted = str(getattr(chosen, "pk", chosen))
    rows = ((html.escape(str(pk)), html.escape(str(name))) for pk, name in names)
    options = (f'<option value="{pk}"{" selected" * (pk == wanted)}>{name}</option>' for pk, name in rows)
    return SafeString("".join(options))
