from django import template
from django.utils.safestring import SafeString

from campaigns.links import texts
from campaigns.links.kinds import Scope
from core.web.pages import viewer_of

register = template.Library()


def _scope(context: template.RequestContext) -> Scope:
    return Scope(viewer_of(context.request), context["campaign"])


@register.simple_tag(takes_context=True)
def markdown(context: template.RequestContext, stored: str) -> SafeString:
    return texts.html(_scope(context), stored)


@register.simple_tag(takes_context=True)
def markdown_source(context: template.RequestContext, stored: str) -> str:
    return texts.source(_scope(context), stored)
