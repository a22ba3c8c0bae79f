from django import template

from combat.cards.rules import faces, wording

register = template.Library()
register.filter("ours", faces.ours)
register.filter("edited", faces.is_edited)
register.filter("card_rule", wording.marked_rule)


@register.simple_tag
def ours_footnote() -> str:
    return wording.OURS
