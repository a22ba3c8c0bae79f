from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from characters.health.rules.wounds import HARM_ROLLS
from combat.battles.rules.heat import MOST_HEAT
from combat.battles.rules.referee import ROLLS
from combat.battles.rules.turn import Cover, Gait
from combat.battles.services.setup import MOST_SIDES
from combat.designs.choosing import DesignChoice
from combat.machines.rules.crew import Quality
from combat.machines.services import MOST_AT_ONCE
from core.dice.roller import OWNER_MARK, plain_name
from core.places.fields import PlaceInput
from core.rulebook import names
from core.web import fields
from core.web.inputs import Input, own_modifiers

MOST_HEXES = 99
MOST_MARGIN = 30
FATE_ROLLS = (*ROLLS, *HARM_ROLLS)


class OwnedDice(fields.Dice):
    """Dice in the order in which they come up, or marked as one owner's."""

    def __init__(self, rolls: Sequence[str], owners: str) -> None:
        super().__init__(help_text=f"Any of: {', '.join(rolls)}. A second roll of one name ends in _2. {owners}")
        self.known = rolls

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        dice = super().to_internal_value(data)
        for name in dice:
            if plain_name(roll := name.rpartition(OWNER_MARK)[2]) not in self.known:
                raise serializers.ValidationError({name: [names.unknown("roll", roll, self.known).message]})
        return dice


def _fate_dice() -> OwnedDice:
    return OwnedDice(FATE_ROLLS, "A pilot's own begin with their unit's number, as in `2: consciousness`.")


def _switch(help_text: str | None = None) -> serializers.BooleanField:
    return serializers.BooleanField(required=False, help_text=help_text)


def _commander() -> fields.Line:
    return fields.Line(required=False, allow_null=True, help_text="A member's username or id. Null for the GM.")


class NewBattleInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    place = PlaceInput("Its world. Left out, it is the party's.")
    name = fields.Line()
    sides = serializers.ListField(child=fields.Line(), required=False, max_length=MOST_SIDES, help_text="Their names.")
    hidden = _switch("Keep it from the players while it is prepared.")
    party = _switch()


class EditBattleInput(Input):
    name = fields.Line(required=False)
    place = PlaceInput()
    hidden = _switch()
    ended = _switch()


class BattleInitiativeInput(Input):
    dice = fields.Dice(help_text="By the name or the id of each side.")
    first = fields.Line(required=False, help_text="The side that moves first, in place of a roll.")


class NextPhaseInput(Input):
    """Rolls go by the names in `rolls_due`: a kind of roll and a unit's number, such as `upright_2`."""

    dice = _fate_dice()
    margins = fields.ByName(
        child=fields.Whole(-MOST_MARGIN, MOST_MARGIN), required=False, help_text="By the same names, in place of dice."
    )


class NewSideInput(Input):
    battle = serializers.UUIDField(source="battle_id")
    name = fields.Line()
    commander = _commander()


class EditSideInput(Input):
    name = fields.Line(required=False)
    initiative_bonus = fields.Whole(-MOST_MARGIN, MOST_MARGIN, required=False)
    commander = _commander()


class NewParticipantInput(Input):
    battle = serializers.UUIDField(source="battle_id")
    side = fields.Line(help_text="Its name or its id.")
    machine = serializers.UUIDField(source="machine_id", required=False)
    design = DesignChoice(required=False)
    count = fields.Whole(1, MOST_AT_ONCE, required=False)
    name = fields.Line(required=False, help_text="Of the new machines.")
    quality = fields.Option(Quality, required=False, help_text="Of the new machines' crews.")


class EditParticipantInput(Input):
    side = fields.Line(required=False)
    cover = fields.Option(Cover, required=False)
    gait = fields.Option(Gait, required=False)
    moved = fields.Whole(0, MOST_HEXES, required=False)
    heat = fields.Whole(0, MOST_HEAT, required=False)
    heat_gained = fields.Whole(0, MOST_HEAT, required=False)
    acted = _switch()
    prone = _switch()
    shut_down = _switch()
    shaken = _switch()
    knocked_out = _switch("For a crew with no sheet.")
    withdrawn = _switch()


class UnitMoveInput(Input):
    gait = fields.Option(Gait, required=False)
    hexes = fields.Whole(0, MOST_HEXES, required=False)
    turns = fields.Whole(0, MOST_HEXES, required=False, help_text="Of 60 degrees each.")
    terrain = fields.Whole(0, MOST_HEXES, required=False, help_text="What the ground costs on top of its hexes.")
    backwards = _switch()
    cover = fields.Option(Cover, required=False, help_text="Where it ends up. Left out, it stays as it was.")


class FootingInput(Input):
    """As in the three-dice rules, a modifier above zero makes the roll harder."""

    modifiers = own_modifiers()
    dice = _fate_dice()
    margin = fields.Whole(-MOST_MARGIN, MOST_MARGIN, required=False, help_text="For a GM, in place of dice.")
