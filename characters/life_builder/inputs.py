from typing import Any

from rest_framework import serializers

from characters.life_builder.rules.archetypes import ARCHETYPES
from characters.life_modules.rules.book import CAREER
from characters.stats.rules.refs import FIELDS
from core import limits
from core.web import fields
from core.web.inputs import Input

TAKEN = "One of the character's modules, by its key in `modules` or by name."
MOST_XP = 100_000


class WithFields(Input):
    """DRF keeps the name `fields` for itself, so it cannot be declared in the class body."""

    fields_required = False

    def get_fields(self) -> dict[str, Any]:
        studied = serializers.ListField(child=fields.FromBook(FIELDS), max_length=20, required=self.fields_required)
        return super().get_fields() | {"fields": studied}


class GuideInput(Input):
    archetypes = serializers.ListField(child=fields.FromBook(ARCHETYPES), max_length=2, required=False)


class EditPathInput(GuideInput):
    choices = fields.ByName(
        child=fields.Line(2 * limits.NAME_LENGTH, allow_blank=True), required=False, help_text="Stats, by slot."
    )


class StageInput(Input):
    stage = fields.Whole(1, CAREER)


class TakeModuleInput(WithFields):
    module = fields.Line(help_text="Its key, its name, or the name of its family where only one version fits.")
    stage = fields.Whole(1, CAREER, required=False, help_text="For a name that two stages share.")
    instead_of = fields.Line(required=False, help_text=TAKEN)


class TakenInput(Input):
    module = fields.Line(help_text=TAKEN)


class EnrolInput(WithFields, TakenInput):
    fields_required = True


class AllotInput(Input):
    pool = fields.Line(help_text="Its slot.")
    target = fields.Line(2 * limits.NAME_LENGTH, help_text="An attribute, a skill or a trait.")
    xp = fields.Whole(-MOST_XP, MOST_XP, required=False, help_text="It takes the pool's sign. 0 takes it back.")


class EventInput(Input):
    module = fields.Line(required=False, help_text=TAKEN)
    dice = fields.Dice(["event"])


class FixInput(Input):
    remedy = fields.Line(limits.LINE_LENGTH, required=False)
