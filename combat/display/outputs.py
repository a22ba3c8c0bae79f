from typing import Any

from rest_framework import serializers

from characters.sheet.outputs import ConditionOutput
from combat.display.selectors import SeenStatus, natural_armor, rough_health, seen_status, seen_statuses
from combat.elements.selectors import world_reminders
from combat.encounters.models import Combatant, Encounter, Mark
from combat.encounters.selectors import Scene, Seat, scene_of, seat_of, seats_of, squad_of
from core.places.fields import KnownPlace
from core.web.outputs import ModifierOutput, Output, WarningOutput, integers, strings


class StatusOutput(Output):
    id = serializers.UUIDField()
    combatant = serializers.UUIDField(source="combatant_id")
    name = serializers.CharField()
    turns = serializers.IntegerField(allow_null=True, help_text="Left, counting this one. Null if it has no end.")
    modifier = serializers.IntegerField(allow_null=True, help_text="Null for a player's foes.")
    damage = serializers.IntegerField(allow_null=True)
    subdues = serializers.BooleanField(help_text="Whether that is taken as fatigue.")
    secret = serializers.BooleanField()

    def to_representation(self, instance: Mark | SeenStatus) -> dict[str, Any]:
        if isinstance(instance, Mark):
            instance = seen_status(seat_of(self.viewer, instance.combatant), instance.status)
        return super().to_representation(instance)


class RoughHealthOutput(Output):
    word = serializers.CharField()
    quarters = serializers.IntegerField(help_text="Of its damage capacity that are lost, rounded up.")


class WornSuitOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    armor_left = serializers.IntegerField()
    armor_points = serializers.IntegerField()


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
    squad = serializers.CharField(required=False, help_text="Whom it rolls initiative with.")
    leads = serializers.BooleanField(source="combatant.leads")
    x_m = serializers.IntegerField(source="combatant.x_m", allow_null=True)
    y_m = serializers.IntegerField(source="combatant.y_m", allow_null=True)
    altitude_m = serializers.IntegerField(source="combatant.altitude_m")
    depth_m = serializers.IntegerField(source="combatant.depth_m")
    insects_left = serializers.IntegerField(
        source="health.insects_left", required=False, allow_null=True, help_text="Of a swarm. Shown with `condition`."
    )
    mount = serializers.UUIDField(source="mount.pk", allow_null=True, help_text="The combatant that it rides.")
    cover = serializers.CharField(source="combatant.cover")
    simple_spent = serializers.IntegerField(source="combatant.simple_spent", help_text="A Complex action is two.")
    incidental_spent = serializers.IntegerField(source="combatant.incidental_spent")
    states = strings()
    conditions = StatusOutput(many=True, required=False)
    rough_health = RoughHealthOutput(required=False, help_text="For a player's foes, if the GM shows that much.")
    controlled = serializers.BooleanField(help_text="Whether the caller may act for it.")
    character = serializers.UUIDField(source="combatant.character_id", required=False)
    condition = ConditionOutput(source="health", required=False, help_text="Of foes, if the GM shows it.")
    creature = serializers.BooleanField(source="combatant.character.is_creature")
    suit = WornSuitOutput(required=False, help_text="The battle armor that it wears. Shown with `condition`.")
    protomech_armor = serializers.IntegerField(required=False, help_text="Left on the ProtoMech that it is in.")
    natural_armor = integers(required=False, help_text="A creature's BAR as worn down, for whoever controls it.")
    stands_out = serializers.BooleanField(required=False, help_text="Of a creature, for whoever controls it.")

    def to_representation(self, instance: Combatant | Seat) -> dict[str, Any]:
        seat = seats_of(self.viewer, [instance])[0] if isinstance(instance, Combatant) else instance
        data = super().to_representation(seat)
        data["squad"] = squad_of(seat.combatant) or seat.combatant.squad
        data["conditions"] = self.fields["conditions"].to_representation(seen_statuses(seat))
        if roughly := rough_health(seat):
            data["rough_health"] = self.fields["rough_health"].to_representation(roughly)
        if seat.controlled and seat.fighter.nature:
            data |= {"natural_armor": natural_armor(seat), "stands_out": seat.combatant.stands_out}
        if seat.shows_numbers and seat.fighter.suit:
            data["suit"] = self.fields["suit"].to_representation(seat.fighter.suit)
        if seat.shows_numbers and (cockpit := seat.fighter.piloted):
            data["protomech_armor"] = cockpit.frame.armor_left
        if not seat.shows_numbers:
            del data["condition"], data["insects_left"]
        if seat.is_foe:
            # A foe who is done while the turn goes on would betray someone hidden.
            del data["character"], data["acted"]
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
    initiative_by = serializers.CharField()
    foe_health = serializers.CharField()
    darkness = serializers.IntegerField()
    hostile = serializers.BooleanField()
    place = KnownPlace()
    indoors = serializers.BooleanField()
    water_depth_m = serializers.IntegerField(allow_null=True)
    note = serializers.CharField()
    note_turns = serializers.IntegerField(allow_null=True)


class EncounterOutput(EncounterSummaryOutput):
    current = serializers.UUIDField(required=False, allow_null=True, help_text="Whose turn it is.")
    acting = serializers.ListField(
        child=serializers.UUIDField(), required=False, help_text="All who may act now: one, or a squad."
    )
    on_deck = serializers.ListField(child=serializers.UUIDField(), required=False, help_text="Who acts after them.")
    combatants = CombatantOutput(many=True, required=False, source="seats", help_text="In the order of acting.")
    world_reminders = WarningOutput(many=True, required=False, help_text="Of its world's air, gravity and climate.")

    def to_representation(self, instance: Encounter | Scene) -> dict[str, Any]:
        scene = scene_of(self.viewer, instance) if isinstance(instance, Encounter) else instance
        return super().to_representation(scene.encounter) | {
            "current": str(scene.marked.id) if scene.marked else None,
            "acting": [str(seat.id) for seat in scene.seats if seat is scene.marked or scene.acts_with(seat)],
            "on_deck": [str(seat.id) for seat in scene.on_deck],
            "combatants": self.fields["combatants"].to_representation(scene.seats),
            "world_reminders": self.fields["world_reminders"].to_representation(world_reminders(scene)),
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
