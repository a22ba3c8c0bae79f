from rest_framework import serializers

from campaigns.units.rules.force import ForceType, Size
from campaigns.units.rules.pay import LARGEST_GROUP, ROLES, Quality, Status
from characters.sheet.inputs import MOST_EDGE, BearingsInput, skill_name
from characters.sheet.rules import DIFFICULTIES
from core import limits
from core.files.spreadsheet_writer import Kind
from core.web import fields
from core.web.inputs import Input

MOST_XP = 100_000
LARGEST_SALARY = 1_000_000


class UnitInput(Input):
    name = fields.Line(required=False)
    leader = serializers.UUIDField(source="leader_id", required=False, allow_null=True)
    open_books = serializers.BooleanField(required=False, help_text="Whether every player may read it.")
    size = fields.Option(Size, required=False)
    force_type = fields.Option(ForceType, required=False)
    reputation_xp = fields.Whole(-MOST_XP, MOST_XP, required=False)
    notes = fields.Text()
    gm_notes = fields.Text()


class NewUnitInput(UnitInput):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()
    treasury = fields.Money(required=False)
    enlist_party = serializers.BooleanField(
        required=False, help_text="Put the leader and the player characters on the roster, in the roles that suit them."
    )


class PersonnelInput(Input):
    name = fields.Line(required=False, allow_blank=True, help_text="By default the role's.")
    role = fields.FromBook(ROLES, required=False)
    count = fields.Whole(1, LARGEST_GROUP, required=False)
    quality = fields.Option(Quality, required=False)
    officer = serializers.BooleanField(required=False)
    anti_mech = serializers.BooleanField(required=False)
    salary = fields.Money(
        0,
        LARGEST_SALARY,
        source="agreed_salary",
        required=False,
        allow_null=True,
        help_text="Of one. Null is the usual pay.",
    )
    status = fields.Option(Status, required=False)


class EnlistInput(PersonnelInput):
    unit = serializers.UUIDField(source="unit_id")
    character = serializers.UUIDField(
        source="character_id", required=False, allow_null=True, help_text="With no `role`, their skills choose one."
    )


class RosterRowInput(PersonnelInput):
    sheet = serializers.BooleanField(required=False)


class RosterFileInput(Input):
    file = serializers.FileField(
        allow_empty_file=True, help_text="A roster in CSV or XLSX.", error_messages={"required": "Choose a file."}
    )
    replace = serializers.BooleanField(required=False, help_text="Strike off everyone who is on the roster now.")


class RosterExportInput(Input):
    format = fields.Option(Kind, required=False)


class StatusInput(Input):
    status = fields.Option(Status)
    count = fields.Whole(1, LARGEST_GROUP, required=False, help_text="How many of a group. By default all.")


class ReputationInput(Input):
    xp = fields.Whole(-MOST_XP, MOST_XP)
    reason = fields.Line(limits.LINE_LENGTH, required=False)


class UnitOddsInput(BearingsInput):
    character = serializers.UUIDField(source="character_id", required=False, help_text="By default the leader.")
    skill = skill_name(help_text="Negotiation, or a subskill of Protocol or Streetwise.")
    difficulty = fields.Option(DIFFICULTIES, required=False)
    specialty = serializers.BooleanField(required=False, help_text="Whether the skill's specialty applies.")
    toward = serializers.UUIDField(source="toward_id", required=False, help_text="The character whom it is aimed at.")
    edge = fields.Whole(0, MOST_EDGE, required=False)


class UnitCheckInput(UnitOddsInput):
    private = serializers.BooleanField(required=False, help_text="Keeps it from the other players.")
    dice = fields.Dice(["check"])
