from typing import Any

from rest_framework import serializers

from campaigns.trinaries import selectors
from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Element, Point, Trinary
from core.web.outputs import Output, WarningOutput, strings


class AvatarAbilityOutput(Output):
    id = serializers.UUIDField()
    key = serializers.CharField()
    name = serializers.CharField()
    tag = serializers.CharField()
    xp = serializers.IntegerField(allow_null=True)


class AvatarOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    priorities = serializers.DictField(child=serializers.CharField(), help_text="Blank where none is chosen yet.")
    gunnery = serializers.IntegerField()
    piloting = serializers.IntegerField()
    edge = serializers.IntegerField()
    initiative = serializers.IntegerField()
    logistics = serializers.IntegerField()
    free_customized_units = serializers.IntegerField()
    xp_left = serializers.IntegerField()
    abilities = AvatarAbilityOutput(many=True)


class StarRollOutput(Output):
    total = serializers.IntegerField()
    star = serializers.IntegerField(allow_null=True, help_text="The one that it became, if it was kept.")
    composition = serializers.CharField()


class ElementOutput(Output):
    id = serializers.UUIDField()
    number = serializers.IntegerField()
    name = serializers.CharField()
    machine = serializers.UUIDField(source="machine_id", allow_null=True)
    tons = serializers.IntegerField()
    battle_value = serializers.IntegerField(allow_null=True)
    year = serializers.IntegerField(allow_null=True)
    experimental = serializers.BooleanField()
    omni = serializers.BooleanField()
    carries_ammunition = serializers.BooleanField()
    customized = serializers.BooleanField()
    condition = serializers.IntegerField(source="wear", help_text="From 1 to 4, or 0 if it needs no repair.")
    sold = serializers.BooleanField()
    post = serializers.CharField()
    warrior = serializers.CharField()
    gunnery = serializers.IntegerField()
    piloting = serializers.IntegerField(allow_null=True)


class TrinaryPointOutput(Output):
    id = serializers.UUIDField()
    star = serializers.IntegerField()
    number = serializers.IntegerField()
    holds = serializers.CharField()
    options = strings(help_text="What it may be chosen to hold.")
    elements = ElementOutput(many=True)


class TrinaryOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    player = serializers.UUIDField(source="player_id")
    name = serializers.CharField()
    clan = serializers.CharField()
    archived = serializers.BooleanField()
    mustered = serializers.BooleanField()
    games = serializers.IntegerField()
    warchest = serializers.IntegerField(allow_null=True, help_text="Null if it is not the caller's to know.")
    bv_spent = serializers.IntegerField(help_text="What was declared for a force from paper, or else `battle_value`.")
    battle_value = serializers.IntegerField()
    protomech_tons = serializers.IntegerField()
    avatar = AvatarOutput(allow_null=True)
    rolls = StarRollOutput(many=True)
    rolls_left = serializers.IntegerField()
    trades = strings()
    points = TrinaryPointOutput(many=True)
    problems = WarningOutput(many=True, help_text="What is not yet legal.")

    def to_representation(self, trinary: Trinary) -> dict[str, Any]:
        """For a row of `FUNDED`."""
        force = selectors.force_of(trinary)
        derived = ("battle_value", "protomech_tons", "rolls", "rolls_left", "trades", "problems")
        return super().to_representation(
            {
                **vars(trinary),
                **{name: getattr(force, name) for name in derived},
                "warchest": selectors.known_warchest(self.viewer, trinary),
                "bv_spent": force.battle_value if trinary.bv_on_paper is None else trinary.bv_on_paper,
                "avatar": _avatar(force),
                "points": [_point(force, point) for point in force.points],
            }
        )


def _avatar(force: Force) -> dict[str, Any] | None:
    if force.avatar is None:
        return None
    captain = force.captain
    return {
        "id": force.avatar.pk,
        "name": force.avatar.name,
        "priorities": captain.letters,
        **captain.skills._asdict(),
        "edge": captain.edge,
        "initiative": captain.initiative,
        "logistics": captain.logistics,
        "free_customized_units": captain.customized,
        "xp_left": force.xp_left,
        "abilities": [{**vars(row), "name": each.name, "xp": each.xp} for row, each in force.abilities.items()],
    }


def _point(force: Force, point: Point) -> dict[str, Any]:
    elements = [_element(force, each) for each in force.elements_of(point)]
    return {**vars(point), "holds": point.slot, "options": force.options(point), "elements": elements}


def _element(force: Force, element: Element) -> dict[str, Any]:
    crew = {"warrior": force.crew_name(element), **force.skills(element)._asdict()}
    return {**vars(element), **crew, "sold": element.sold_at_game is not None}
