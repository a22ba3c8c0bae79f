from rest_framework import serializers

from campaigns.trinaries.rules.abilities import Tag
from campaigns.trinaries.rules.kinds import Arm, Post, Slot
from campaigns.trinaries.rules.legality import CLANS
from campaigns.trinaries.rules.priorities import PRIORITIES
from campaigns.trinaries.rules.stars import COMPOSITIONS, ROLL
from campaigns.trinaries.rules.trades import Trade
from characters.abilities.rules.house import MOST_ABILITY_XP
from combat.designs.choosing import DesignChoice
from core.rulebook.names import fold
from core.web import fields
from core.web.inputs import Input

MOST_TYPED_BV = 1_000_000
MOST_TONS, LAST_YEAR = 200, 9999


class ClanName(fields.Line):
    """One of the league's however it is spelled, or else as typed."""

    def to_internal_value(self, data: str) -> str:
        typed = super().to_internal_value(data)
        spellings = {fold(form): clan for clan in CLANS for form in (clan, f"{clan}s", f"Clan {clan}")}
        return spellings.get(fold(typed), typed)


class NewTrinaryInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()
    clan = ClanName(help_text=f"One of: {', '.join(CLANS)}.")
    player = serializers.UUIDField(source="player_id", required=False, help_text="A user's id. For GMs.")
    bv_spent = fields.Whole(0, MOST_TYPED_BV, required=False, help_text="For a force that was built on paper.")


class TrinaryEditInput(Input):
    name = fields.Line(required=False)
    clan = ClanName(required=False)
    player = serializers.UUIDField(source="player_id", required=False, help_text="A user's id. For GMs.")


def _letter() -> fields.Option:
    return fields.Option(PRIORITIES, required=False)


def _total() -> fields.Whole:
    return fields.Whole(min(COMPOSITIONS), max(COMPOSITIONS))


def _battle_value() -> fields.Whole:
    return fields.Whole(0, MOST_TYPED_BV, required=False, help_text="Of each unit, or for suits of the whole Point.")


class AvatarInput(Input):
    name = fields.Line(required=False)
    gunnery = _letter()
    piloting = _letter()
    tactics = _letter()
    logistics = _letter()
    bloodname = _letter()
    ability_xp = _letter()
    edge = fields.Whole(0, PRIORITIES["A"].tactics, required=False, help_text="The rest of Tactics is initiative.")


class AvatarAbilityInput(Input):
    ability = fields.Line(help_text="The key or name of a special pilot ability.")
    about = fields.Line(required=False, help_text="Its subject, such as a Weapon Specialist's weapon.")
    tag = fields.Option(Tag, required=False, help_text="For a Miscellaneous one. Left out, whichever has more room.")
    xp = fields.Whole(1, MOST_ABILITY_XP, required=False)


class DroppedAbilityInput(Input):
    ability = serializers.UUIDField(source="ability_id")


class StarDiceInput(Input):
    dice = fields.Dice([ROLL])


class FighterRerollInput(StarDiceInput):
    keep = _total()


class KeptStarsInput(Input):
    rolls = serializers.ListField(child=_total(), max_length=len(COMPOSITIONS))


class WhichPointInput(Input):
    point = serializers.UUIDField(source="point_id")


class PointChoiceInput(WhichPointInput):
    holds = fields.Option(Slot)


class WhichTradeInput(Input):
    trade = fields.Option(Trade)


class PointTradeInput(WhichTradeInput):
    points = serializers.ListField(source="point_ids", child=serializers.UUIDField(), max_length=5)
    becomes = fields.Option(Slot, required=False)


class PointFillInput(WhichPointInput):
    design = DesignChoice(required=False)
    like = serializers.UUIDField(source="like_id", required=False, help_text="Another Point, whose model to take.")
    number = fields.Whole(1, Arm.PROTOMECH.strength, required=False, help_text="To replace only this ProtoMech.")
    chassis = fields.Line(required=False)
    model = fields.Line(required=False)
    tons = fields.Whole(1, MOST_TONS, required=False)
    battle_value = _battle_value()
    year = fields.Whole(1, LAST_YEAR, required=False)
    experimental = serializers.BooleanField(required=False)
    omni = serializers.BooleanField(required=False)
    carries_ammunition = serializers.BooleanField(required=False)


class ElementEditInput(Input):
    element = serializers.UUIDField(source="element_id")
    warrior = fields.Line(required=False, allow_blank=True)
    post = fields.Option(Post, required=False)
    battle_value = _battle_value()
    customized = serializers.BooleanField(required=False, help_text="As one of those that Logistics gives free.")
