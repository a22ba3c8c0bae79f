from django import template

from campaigns.notes import selectors
from campaigns.notes.models import Note
from core.web.pages import viewer_of

register = template.Library()

MOST_MENTIONS = 30


@register.simple_tag(takes_context=True)
def notes_mentioning(context: template.RequestContext, kind: str, its_id: object) -> list[Note]:
    if not (campaign := context.get("campaign")):
        return []
    return list(selectors.mentioning(viewer_of(context.request), campaign, f"{kind}:{its_id}")[:MOST_MENTIONS])
