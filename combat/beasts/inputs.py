from typing import Any

from rest_framework import serializers

from characters.health.rules.wounds import HARM_ROLLS
from characters.sheet.inputs import MOST_EDGE
from combat.beasts.rules.repertoire import RUN_UP_M
from combat.fighters.rules.stance import Cover
from combat.melee.inputs import LONGEST_CHARGE_M
from combat.personal.inputs import FARTHEST_M, HIT_ROLLS, ActorInput, AttackInput, TargetInput
from core.web import fields
from core.web.inputs import own_modifiers

OWN_ROLLS = ("attack", "contest")
THICKEST_BAR, HEAVIEST_TONS = 10, 1000


class SpecialAttackInput(AttackInput):
    """`contest` and `struggle` are the creature's and the victim's rolls in the opposed check that follows a hit."""

    weapon: Any = None
    specialty: Any = None
    dice = fields.Dice([*OWN_ROLLS, "defence", "defence_shield", "struggle", *HIT_ROLLS])


class RamInput(SpecialAttackInput):
    metres = fields.Whole(0, LONGEST_CHARGE_M, required=False, help_text="By default, from the two spots.")


class SprayInput(SpecialAttackInput):
    range_m = fields.Measure(0, FARTHEST_M, required=False, help_text="By default, from the two spots.")
    cover = fields.Option(Cover, required=False, help_text="By default, the target's own.")


class RamVehicleInput(ActorInput):
    bar = fields.Whole(0, THICKEST_BAR, help_text="Of the vehicle's armor, or 0 if it has none.")
    tons = fields.Whole(1, HEAVIEST_TONS)
    metres = fields.Whole(0, LONGEST_CHARGE_M, required=False, help_text=f"By default {RUN_UP_M}.")
    dice = fields.Dice(["attack", *HARM_ROLLS])


class BreakFreeInput(ActorInput):
    target = serializers.UUIDField(source="target_id", required=False, help_text="The holder, if there are several.")
    modifiers = own_modifiers()
    edge = fields.Whole(0, MOST_EDGE, required=False)
    dice = fields.Dice(["attack", "defence"])


class ExposeInput(ActorInput, TargetInput):
    dice = fields.Dice(HARM_ROLLS)


class TreatPoisonInput(ActorInput):
    target = serializers.UUIDField(source="target_id", required=False, help_text="By default, oneself.")
    dice = fields.Dice(["check"])
