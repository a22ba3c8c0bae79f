from rest_framework import serializers

from characters.standing.rules.choices import Branch, Corps, Peerage, Tenure
from characters.standing.rules.dealings import TRADED_FOR_TITLES
from characters.standing.rules.factions import CLANS, DESIGNATIONS, FACTIONS, PLACES, PROVINCES
from characters.standing.rules.ladders import LADDERS
from core.web import fields
from core.web.inputs import Input

CLEARABLE = {"required": False, "allow_null": True, "allow_blank": True}
MOST_YEARS = 100


class StandingChoicesInput(Input):
    corps = fields.Option(Corps, **CLEARABLE, help_text="Unless chosen: officer, with the Officer field or in a Clan.")
    service = fields.FromBook(FACTIONS, **CLEARABLE, help_text="The faction served, if not the affiliation.")
    era = fields.FromBook(LADDERS, **CLEARABLE, help_text="One of the service's rank tables, whatever the date.")
    branch = fields.Option(Branch, **CLEARABLE)
    province = fields.FromBook(PROVINCES, **CLEARABLE, help_text="In the Free Worlds League.")
    clan = fields.FromBook(CLANS, **CLEARABLE)
    clan_role = serializers.BooleanField(required=False, help_text="A Cloister member, Seeker or Warrior-Merchant.")
    kindraa = fields.Line(**CLEARABLE)
    designation = fields.FromBook(DESIGNATIONS, **CLEARABLE, help_text="An Order's Greek letter, such as Epsilon.")
    years_in_grade = fields.Whole(0, MOST_YEARS, required=False, help_text="As of today; the calendar adds to it.")
    rank_name = fields.Line(**CLEARABLE, help_text="Any name, kept until the grade changes.")
    nobility = fields.FromBook(FACTIONS, **CLEARABLE, help_text="The realm of the title, if not the homeland.")
    tenure = fields.Option(Tenure, **CLEARABLE)
    peerage = fields.Option(Peerage, **CLEARABLE, help_text="The class of a Capellan, Canopian or Marian noble.")
    title_name = fields.Line(**CLEARABLE, help_text="Any name, kept until the Title Rank changes.")


class RankEnlistInput(Input):
    corps = fields.Option(Corps, required=False)


class TradeInput(Input):
    give_up = fields.Option(TRADED_FOR_TITLES)


class SituationInput(Input):
    where = fields.FromBook(PLACES, required=False, help_text="A faction, a League province or `neutral`.")
    secrets = serializers.BooleanField(required=False, help_text="Count the secret traits that you may see.")


class CompareInput(SituationInput):
    other = serializers.UUIDField(source="other_id")


class ComparePageInput(SituationInput):
    other = serializers.UUIDField(source="other_id", required=False)
    q = fields.Line(required=False)
