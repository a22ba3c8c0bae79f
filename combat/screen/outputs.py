from typing import Any

from rest_framework import serializers

from characters.sheet.outputs import ConditionOutput
from combat.encounters.models import Combatant, Encounter
from combat.encounters.selectors import Seat, scene_of, seat_of
from core.web.outputs import CheckOutput, ModifierOutput, Output, RollOutput, integers, strings


class CombatantOutput(Output):
    id = serializers.UUIDField()
    encounter = serializers.UUIDField(source="combatant.encounter_id")
    name = serializers.CharField()
    side = serializers.CharField(source="combatant.side")
    hidden = serializers.BooleanField(source="combatant.hidden")
    initiative = serializers.IntegerField(source="combatant.initiative", allow_null=True)
    acted = serializers.BooleanField(source="combatant.acted", required=False)
    gait = serializers.CharField(source="combatant.gait")
    moved_m = serializers.IntegerField(source="combatant.moved_m")
    states = strings()
    controlled = serializers.BooleanField(help_text="Whether the caller may act for it.")
    character = serializers.UUIDField(source="combatant.character_id", required=False)
    condition = ConditionOutput(source="fighter.health", required=False, help_text="Absent for a player's foes.")

    def to_representation(self, instance: Combatant | Seat) -> dict[str, Any]:
        seat = seat_of(self.viewer, instance) if isinstance(instance, Combatant) else instance
        data = super().to_representation(seat)
        if not seat.shows_numbers:
            # A foe who is done while the turn goes on would betray someone hidden.
            del data["character"], data["condition"], data["acted"]
        return data


class AddedOutput(CombatantOutput):
    """The first of those who joined, and all of them under `added`."""

    added = CombatantOutput(many=True, required=False)

    def to_representation(self, instance: Any) -> dict[str, Any]:
        new = {combatant.pk for combatant in instance}
        seats = [seat for seat in scene_of(self.viewer, instance[0].encounter).seats if seat.id in new]
        added = self.fields["added"].to_representation(sorted(seats, key=lambda seat: seat.combatant.number))
        return {**added[0], "added": added}


class EncounterSummaryOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    name = serializers.CharField()
    hidden = serializers.BooleanField()
    turn = serializers.IntegerField(help_text="0 until initiative is first rolled.")
    ended = serializers.BooleanField()


class EncounterOutput(EncounterSummaryOutput):
    current = serializers.UUIDField(required=False, allow_null=True, help_text="Whose turn it is.")
    combatants = CombatantOutput(many=True, required=False, source="seats", help_text="In the order of acting.")

    def to_representation(self, instance: Encounter) -> dict[str, Any]:
        scene = scene_of(self.viewer, instance)
        return super().to_representation(instance) | {
            "current": str(scene.marked.id) if scene.marked else None,
            "combatants": self.fields["combatants"].to_representation(scene.seats),
        }


class InitiativeRollOutput(Output):
    name = serializers.CharField(source="roll.name")
    faces = integers(source="roll.faces")
    by_server = serializers.BooleanField(source="roll.by_server")
    modifiers = ModifierOutput(source="check.modifiers", many=True)
    total = serializers.IntegerField()


class TurnOutput(EncounterOutput):
    rolls = InitiativeRollOutput(many=True, required=False)

    def to_representation(self, instance: Any) -> dict[str, Any]:
        rolls = self.fields["rolls"].to_representation(instance.rolls)
        return super().to_representation(instance.encounter) | {"rolls": rolls}


class AimedOutput(Output):
    label: Any = serializers.CharField(source="attack.check.label")
    weapon = serializers.CharField(source="attack.arm.name")
    tn = serializers.IntegerField(source="attack.check.tn")
    modifier = serializers.IntegerField(source="attack.check.modifier")
    modifiers = ModifierOutput(source="attack.check.modifiers", many=True)
    pool = serializers.CharField(source="attack.check.pool")
    needs = serializers.IntegerField(source="attack.check.needs")
    chance = serializers.FloatField(source="attack.chance", help_text="In melee, of also beating the defence.")
    defence = CheckOutput(allow_null=True)


class ActedOutput(Output):
    text = serializers.CharField(source="report.text")
    lines = strings(source="report.lines")
    success = serializers.BooleanField()
    tn = serializers.IntegerField(source="check.check.tn", allow_null=True)
    modifiers = ModifierOutput(source="check.check.modifiers", many=True, allow_null=True)
    total = serializers.IntegerField(source="check.total", allow_null=True)
    margin = serializers.IntegerField(source="check.margin", allow_null=True)
    damage = serializers.IntegerField(allow_null=True, help_text="To whoever was hit. Null for a player's foes.")
    fatigue = serializers.IntegerField(allow_null=True)
    outcome = serializers.CharField(help_text="Of an Edge save.")
    rolls = RollOutput(source="report.checks", many=True)


class HitOutput(Output):
    entry = serializers.UUIDField(source="entry_id")
    attacker = serializers.UUIDField(source="attacker_id", allow_null=True)
    target = serializers.UUIDField(source="target_id")
    ap = serializers.IntegerField(source="blow.damage.ap")
    damage_type = serializers.CharField(source="blow.damage.type")
    bd = serializers.IntegerField(source="blow.damage.bd")
    bonus = ModifierOutput(source="blow.bonus", many=True)
    location = serializers.CharField()
    bar = serializers.IntegerField()
    damage_before = serializers.IntegerField()
    damage = serializers.IntegerField()
    fatigue = serializers.IntegerField()
    saved = serializers.BooleanField()
