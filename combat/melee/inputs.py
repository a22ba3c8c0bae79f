from typing import Any

from rest_framework import serializers

from combat.melee.rules.defence import Defence
from combat.melee.rules.holds import Grapple
from combat.melee.rules.maneuvers import MANEUVERS, main_of
from combat.personal.inputs import HIT_ROLLS, ActorInput, AttackInput
from core.errors import Invalid
from core.web import fields
from core.web.inputs import Data, Input

LONGEST_CHARGE_M = 1000
OWN_ROLLS = ("attack", "shield", "balance")


class ManeuverList(serializers.ListField):
    def __init__(self, *, defending: bool, **kwargs: Any) -> None:
        usable = [each for each in MANEUVERS if (each.defends if defending else each.attacks)]
        main, styles = (", ".join(each.key for each in usable if each.is_style is style) for style in (False, True))
        kwargs["help_text"] = f"At most one of: {main}. With it, any of: {styles}."
        super().__init__(child=fields.FromBook(MANEUVERS), max_length=4, required=False, **kwargs)

    def to_internal_value(self, data: Any) -> Any:
        maneuvers = list(dict.fromkeys(super().to_internal_value(data)))
        try:
            main_of(maneuvers)
        except Invalid as error:
            raise serializers.ValidationError(error.message) from None
        return maneuvers


class DefenceChoices(Input):
    maneuvers = ManeuverList(defending=True)
    counter = serializers.BooleanField(
        required=False,
        help_text="Whether to strike back on outdoing an attack that succeeded, and to reverse a pin that failed.",
    )


class DefenceInput(DefenceChoices):
    def validate(self, attrs: Data) -> Defence:
        return Defence(**attrs)


class DefendInput(ActorInput, DefenceChoices):
    pass


class MeleeInput(AttackInput):
    maneuvers = ManeuverList(defending=False)
    grapple = fields.Option(Grapple, required=False, help_text="To take hold, or get out of a hold, and do no harm.")
    flurry = serializers.BooleanField(required=False)
    second_weapon = fields.Line(required=False, help_text="For Dual-Weapon Combat. By default, the other in hand.")
    metres = fields.Whole(
        0,
        LONGEST_CHARGE_M,
        required=False,
        help_text="Of a charge, by default from the two spots. Of a throw, by default as far as it goes.",
    )
    backing_bar = fields.Whole(0, 100, required=False, help_text="The BAR of what an anchoring blade is driven into.")
    defence = DefenceInput(required=False, help_text="For GMs: in place of the target's standing choice.")
    dice = fields.Dice([*OWN_ROLLS, "defence", "defence_shield", *HIT_ROLLS])


class PullFreeInput(ActorInput):
    weapon = fields.Line(required=False, help_text="The id or name of the weapon, if several are stuck.")
