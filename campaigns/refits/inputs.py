from typing import Any

from rest_framework import serializers

from campaigns.refits.rules.state import LARGEST_CREW
from campaigns.trinaries.rules.kinds import Wear
from combat.machines.rules.crew import MOST_CREW_HITS
from core.web import fields
from core.web.inputs import Input

MOST_AT_ONCE = 100


def _by_element(most: int, about: str, **options: Any) -> fields.ByName:
    return fields.ByName(child=fields.Whole(0, most), required=False, help_text=f"By element id: {about}", **options)


class ElementConditionsInput(Input):
    condition = _by_element(Wear.DESTROYED.value, "from 0, undamaged, to 4, destroyed.", source="wear")
    needs_reload = fields.ByName(child=serializers.BooleanField(), required=False, help_text="By element id.")
    crew_hits = _by_element(MOST_CREW_HITS, "a sixth kills a lone pilot.")
    crew_dead = _by_element(LARGEST_CREW, "how many of its crew are dead.")
    edge = _by_element(MOST_AT_ONCE, "what its Star Commander has left.")
    advanced_tons = _by_element(MOST_AT_ONCE, "the advanced ammunition that is left.")
    bomb_tons = _by_element(MOST_AT_ONCE, "the bombs that are left.")
