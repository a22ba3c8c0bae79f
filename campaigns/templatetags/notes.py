from django import template

from campaigns.notes import selectors
from campaigns.notes.models import Note
from core.records import Record
from core.web.pages import viewer_of

register = template.Library()

MOST_MENTIONS = 30


@register.simple_tag(takes_context=True)
def notes_mentioning(context: template.RequestContext, kind: str, thing: object) -> list[Note]:
    """`thing` is a record, its id, or the key of an entry in the book."""
    if not (campaign := context.get("campaign")):
        return []
    address = f"{kind}:{thing.pk if isinstance(thing, Record) else thing}"
    return list(selectors.mentioning(viewer_of(context.request), campaign, address)[:MOST_MENTIONS])
