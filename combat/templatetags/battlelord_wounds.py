from django import template

from combat.battlelords.wounds.zones import zones_of

register = template.Library()
register.filter("zones", zones_of)
