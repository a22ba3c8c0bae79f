from typing import Any

from rest_framework import serializers

from characters.sheet.outputs import ConditionOutput
from combat.encounters.models import Combatant, Encounter
from combat.encounters.selectors import Seat, scene_of, seat_of
from core.web.outputs import ModifierOutput, Output, integers, strings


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
