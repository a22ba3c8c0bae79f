from rest_framework import serializers

from characters.exchange.models import ShareLink
from characters.identity.models import Character
from core.web.fields import Money
from core.web.outputs import ModifierOutput, Output, strings


class UnusedOutput(Output):
    number = serializers.IntegerField(help_text="The person's place in the file.")
    name = serializers.CharField()
    line = serializers.IntegerField(source="unused.line", allow_null=True)
    what = serializers.CharField(source="unused.what")
    why = serializers.CharField(source="unused.why")


class NameOutput(Output):
    name = serializers.CharField()


class LevelOutput(NameOutput):
    level = serializers.IntegerField(allow_null=True)


class PointsOutput(NameOutput):
    tp = serializers.IntegerField()


class ScoreOutput(Output):
    score = serializers.IntegerField()
    link = serializers.IntegerField()


class BelongingOutput(Output):
    name = serializers.CharField(source="item.name")
    quantity = serializers.IntegerField()


class CandidateOutput(Output):
    number = serializers.IntegerField()
    name = serializers.CharField(source="person.newcomer.name")
    kind = serializers.ChoiceField(Character.KINDS_OF_PEOPLE)
    concept = serializers.CharField(source="person.newcomer.concept")
    affiliation = serializers.CharField(source="person.newcomer.origin.name")
    age = serializers.IntegerField()
    absence = serializers.CharField(source="person.absence", help_text="Such as “Retired”. Empty for those present.")
    has_twin = serializers.BooleanField(help_text="Whether someone of that name is already there.")
    attributes = serializers.DictField(source="profile.attributes", child=ScoreOutput())
    skills = LevelOutput(source="profile.skills", many=True)
    traits = PointsOutput(source="profile.traits", many=True)
    gear = BelongingOutput(source="person.newcomer.gear", many=True)
    abilities = NameOutput(source="person.newcomer.abilities", many=True)
    unspent = serializers.IntegerField(allow_null=True, help_text="XP. Null for a draft or an NPC.")
    cbills = Money(source="person.newcomer.money")


class PreviewOutput(Output):
    format = serializers.CharField()
    people = CandidateOutput(many=True)
    unused = UnusedOutput(many=True)


class CreatedOutput(Output):
    kind = serializers.SerializerMethodField(help_text="The kind of record: “character”.")
    id = serializers.UUIDField()
    name = serializers.CharField()

    def get_kind(self, record: Character) -> str:
        return "character"


class ImportOutput(Output):
    format = serializers.CharField(source="preview.format")
    created = CreatedOutput(many=True)
    unused = UnusedOutput(source="preview.unused", many=True)


class BriefOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id", allow_null=True)
    name = serializers.CharField()
    kind = serializers.ChoiceField(Character.KINDS_OF_PEOPLE)
    status = serializers.ChoiceField(Character.Status.choices)


class ShareLinkOutput(Output):
    code = serializers.CharField(help_text="For `/shared/{code}/`, which needs no token.")
    link = serializers.SerializerMethodField()
    created_at = serializers.DateTimeField()

    def get_link(self, link: ShareLink) -> str:
        return link.link(self.context["request"].build_absolute_uri("/"))


class SharedSkillOutput(Output):
    name = serializers.CharField()
    specialty = serializers.CharField()
    level = serializers.IntegerField()
    tn = serializers.IntegerField(source="check.tn")
    pool = serializers.CharField(source="check.pool")
    modifier = serializers.IntegerField(source="check.modifier")
    modifiers = ModifierOutput(source="check.modifiers", many=True)


class SharedItemOutput(Output):
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    figures = serializers.CharField()


class TrackOutput(Output):
    taken = serializers.IntegerField()
    capacity = serializers.IntegerField()


class SharedSheetOutput(Output):
    name = serializers.CharField()
    rank_and_title = serializers.CharField(source="style")
    concept = serializers.CharField()
    age = serializers.IntegerField()
    phenotype = serializers.CharField()
    affiliation = serializers.CharField()
    appearance = serializers.CharField()
    attributes = serializers.DictField(child=ScoreOutput())
    skills = SharedSkillOutput(many=True)
    traits = PointsOutput(many=True)
    abilities = strings()
    gear = SharedItemOutput(many=True)
    movement = serializers.DictField(child=serializers.IntegerField())
    damage = TrackOutput()
    fatigue = TrackOutput()
    states = strings()
