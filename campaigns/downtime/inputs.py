from rest_framework import serializers

from campaigns.downtime.rules.people import Activity
from characters.advancement.inputs import OutsideTeacherInput
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from core import limits
from core.web import fields
from core.web.inputs import Data, Input
from creatures.animals.rules.programs import PROGRAMS

NEEDS = {
    Activity.TRAIN: ("skill",),
    Activity.TEACH: ("skill", "pupil"),
    Activity.TEND: ("patient",),
    Activity.REST: (),
    Activity.HANDLE: ("animal",),
}
MAY_TAKE = {
    Activity.TRAIN: ("teacher", "outsider", "until_level"),
    Activity.REST: ("hospital",),
    Activity.HANDLE: ("program",),
}


class OrderInput(Input):
    character = serializers.UUIDField(source="character_id")
    activity = fields.Option(Activity)
    skill = fields.Line(2 * limits.NAME_LENGTH, required=False, help_text="To train or teach.")
    teacher = serializers.UUIDField(required=False, help_text="To train: another character, who must agree.")
    outsider = OutsideTeacherInput(required=False, help_text="In place of `teacher`. It takes the GM's word.")
    until_level = fields.Whole(0, TOP_SKILL_LEVEL, required=False, help_text="To train: the level at which to stop.")
    pupil = serializers.UUIDField(required=False, help_text="To teach.")
    patient = serializers.UUIDField(required=False, help_text="To tend.")
    animal = serializers.UUIDField(required=False, help_text="To handle.")
    program = fields.FromBook(PROGRAMS, required=False, help_text="To handle: what to teach. Without it, taming.")
    hospital = serializers.BooleanField(required=False, help_text="To rest under care. It takes the GM's word.")

    def validate(self, attrs: Data) -> Data:
        activity = attrs["activity"]
        fitting = ("character_id", "activity", *NEEDS[activity], *MAY_TAKE.get(activity, ()))
        strange = [name for name, value in attrs.items() if name not in fitting and value is not False]
        problems = dict.fromkeys(strange, f"An order to {activity} does not take this.")
        problems |= {
            name: f"Choose {'an' if name == 'animal' else 'a'} {name}." for name in NEEDS[activity] if name not in attrs
        }
        if activity is Activity.TRAIN and ("teacher" in attrs) == ("outsider" in attrs):
            problems["teacher"] = "Choose a teacher, or give the levels of one from outside."
        if problems:
            raise serializers.ValidationError(problems)
        return attrs
