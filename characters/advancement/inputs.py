from typing import Any
from uuid import UUID

from rest_framework import serializers

from characters.abilities.rules.house import MOST_ABILITY_XP
from characters.abilities.rules.total_warfare import CREW_HITS
from characters.health.rules.wounds import HARM_ROLLS
from characters.sheet.inputs import AwardInput
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from core import limits
from core.web import fields
from core.web.inputs import Input, own_modifiers


class ByCharacter(fields.ByName):
    """A bounded mapping whose keys are characters' ids."""

    def to_internal_value(self, data: Any) -> Any:
        amounts = super().to_internal_value(data)
        try:
            return {UUID(key): amount for key, amount in amounts.items()}
        except ValueError:
            raise serializers.ValidationError("Each key must be a character's id.") from None


class GroupAwardInput(AwardInput):
    campaign = serializers.UUIDField(source="campaign_id")
    characters = serializers.ListField(
        source="character_ids",
        child=serializers.UUIDField(),
        max_length=fields.MOST_ENTRIES,
        required=False,
        help_text="Those who share it. Left out, every living player character.",
    )
    split_xp = serializers.BooleanField(required=False, help_text="Divide `xp` among them, and not give it to each.")
    split_cbills = serializers.BooleanField(required=False, help_text="The same for `cbills`.")
    extra_xp = ByCharacter(child=fields.Whole(-100_000, 100_000), required=False, help_text="On top, by character.")
    extra_cbills = ByCharacter(child=fields.Money(), required=False, help_text="On top, by character.")


class BuyAbilityInput(Input):
    character = serializers.UUIDField(source="character_id")
    ability = fields.Line(source="ability_name", help_text="Its name or key.")
    subject = fields.Line(required=False, help_text="The weapon, environment or unit type, for those that take one.")
    xp = fields.Whole(0, MOST_ABILITY_XP, required=False)


class OutsideTeacherInput(Input):
    name = fields.Line(required=False)
    level = fields.Whole(0, TOP_SKILL_LEVEL, help_text="In the skill being taught.")
    training = fields.Whole(0, TOP_SKILL_LEVEL, help_text="In the Training skill.")
    links = fields.Whole(-8, 10, required=False, help_text="Their INT and CHA link modifiers together.")


class LessonOddsInput(Input):
    character = serializers.UUIDField(source="character_id", help_text="The pupil.")
    skill = fields.Line(2 * limits.NAME_LENGTH, help_text="Any skill, trained or not.")
    teacher = serializers.UUIDField(source="teacher_id", required=False, help_text="Another character.")
    outsider = OutsideTeacherInput(required=False, help_text="In place of `teacher`.")
    modifiers = own_modifiers()


class LessonInput(LessonOddsInput):
    dice = fields.Dice(["check"])
    margin = fields.Whole(-50, 50, required=False, help_text="For a GM, in place of dice. It needs no teacher.")


class CrewHitInput(Input):
    hit = fields.FromBook(CREW_HITS)
    dice = fields.Dice(HARM_ROLLS)
