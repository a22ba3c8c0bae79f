from typing import Any

from rest_framework import serializers

from campaigns.refits.rules.state import LARGEST_CREW
from campaigns.refits.rules.yard import ASKED, Mount
from campaigns.trinaries.rules.kinds import Wear
from campaigns.trinaries.rules.legality import MOST_BV
from combat.designs.choosing import DesignChoice
from combat.designs.rules.blueprint import Section
from combat.designs.rules.validation import MOST_TONS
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


class RequisitionInput(Input):
    element = serializers.UUIDField(source="element_id")
    work = fields.Option(ASKED)
    item = fields.Line(required=False, help_text="What is added, removed or loaded.")
    count = fields.Whole(1, MOST_AT_ONCE, required=False, help_text="Of items, tons or points of Edge.")
    mount = fields.Option(Mount, required=False, help_text="An Omni's items are in pods unless this says otherwise.")
    section = fields.Option(Section, required=False, help_text="Where on its design the item is.")
    battle_value = fields.Whole(0, MOST_BV, required=False, help_text="The unit's, afterwards.")
    design = DesignChoice(required=False)
    chassis = fields.Line(required=False, help_text="With no chassis or design, a replacement is like for like.")
    model = fields.Line(required=False)
    tons = fields.Whole(1, MOST_TONS, required=False)
    year = fields.Whole(1900, 9999, required=False)
    experimental = serializers.BooleanField(required=False)
    omni = serializers.BooleanField(required=False)
    carries_ammunition = serializers.BooleanField(required=False)


class RequisitionNumberInput(Input):
    number = fields.Whole(1, 10**9)


class RefitItemsInput(Input):
    items = serializers.ListField(
        child=fields.Line(), max_length=400, required=False, help_text="Their keys. All that is due, if left out."
    )


class RefitOrderInput(RefitItemsInput):
    quote = fields.Line(help_text="The `quote` that came with these items.")
