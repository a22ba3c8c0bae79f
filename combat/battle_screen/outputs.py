from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from combat.battles.board import Board, Piece, boards_of
from combat.battles.forecast import rolls_due
from combat.battles.models import Battle, Participant
from combat.battles.rules.footing import upright_check
from combat.battles.rules.turn import Arm, Cover, Gait, Phase
from combat.machines.outputs import MachineConditionOutput
from core.places.fields import KnownPlace
from core.web.outputs import CheckOutput, ModifierOutput, Output, strings


class BoardOutput(Output):
    """The battles of a reply are loaded once, and together."""

    def board(self, battle: Battle) -> Board:
        context: Any = self.context
        boards: dict[UUID, Board] = context.setdefault("boards", {})
        if battle.pk not in boards:
            listed = self.parent.instance if isinstance(self.parent, serializers.ListSerializer) else None
            others = (each.battle for each in listed or () if isinstance(each, Participant))
            boards |= boards_of(self.viewer, [*others, battle])
        return boards[battle.pk]


class BattleSideOutput(Output):
    id = serializers.UUIDField()
    battle = serializers.UUIDField(source="battle_id")
    name = serializers.CharField()
    commander = serializers.CharField(allow_null=True, help_text="A username, or null for the GM.")
    initiative = serializers.IntegerField(allow_null=True, help_text="Its place in the first turn, from the loser.")
    initiative_bonus = serializers.IntegerField()


class BattleCrewOutput(Output):
    name = serializers.CharField()
    gunnery = serializers.CharField()
    piloting = serializers.CharField()
    hits = serializers.IntegerField(help_text="Of a crew with no sheet. A pilot's wounds are on their own.")
    unconscious = serializers.BooleanField()
    dead = serializers.BooleanField()


class UnitSpeedsOutput(Output):
    cruising = serializers.IntegerField()
    top_speed = serializers.IntegerField()
    jumping = serializers.IntegerField()


class ParticipantOutput(BoardOutput):
    id = serializers.UUIDField()
    name = serializers.CharField()
    number = serializers.IntegerField(source="unit.number")
    battle = serializers.UUIDField(source="participant.battle_id")
    side = serializers.UUIDField(source="unit.side_id")
    machine = serializers.UUIDField(source="participant.machine_id")
    controlled = serializers.BooleanField(help_text="Whether the caller may act with it.")
    arm = serializers.CharField(source="unit.arm", help_text=f"In the order of moving: {', '.join(Arm)}.")
    size = serializers.CharField(source="unit.size")
    crew = BattleCrewOutput(source="unit.crew")
    condition = MachineConditionOutput(source="unit.condition")
    acted = serializers.BooleanField(source="unit.acted")
    gait = serializers.CharField(source="unit.gait", help_text=f"One of: {', '.join(Gait)}.")
    moved = serializers.IntegerField(source="unit.moved")
    cover = serializers.CharField(source="unit.cover", help_text=f"One of: {', '.join(Cover)}.")
    speeds = serializers.SerializerMethodField()
    heat = serializers.IntegerField(source="unit.heat")
    heat_gained = serializers.IntegerField(source="unit.heat_gained")
    prone = serializers.BooleanField(source="unit.prone")
    shut_down = serializers.BooleanField(source="unit.shut_down")
    shaken = serializers.BooleanField(source="unit.shaken")
    withdrawn = serializers.BooleanField(source="unit.withdrawn")
    destroyed = serializers.BooleanField(source="unit.destroyed")
    states = strings(source="unit.states")
    fire_modifiers = ModifierOutput(source="unit.fire_terms", many=True, help_text="From its state, on any shot.")
    upright = serializers.SerializerMethodField(help_text="A 'Mech's roll to stay upright or to stand.")

    def to_representation(self, instance: Piece | Participant) -> Any:
        piece = self.board(instance.battle).by_id[instance.pk] if isinstance(instance, Participant) else instance
        return super().to_representation(piece)

    @extend_schema_field(UnitSpeedsOutput)
    def get_speeds(self, piece: Piece) -> dict[str, int]:
        return {gait.value: piece.unit.speed(gait).value for gait in Gait if gait is not Gait.STATIONARY}

    @extend_schema_field(CheckOutput(allow_null=True))
    def get_upright(self, piece: Piece) -> Any:
        return CheckOutput(upright_check(piece.unit)).data if piece.unit.is_mech else None


class JoinedOutput(ParticipantOutput):
    """The first unit that joined, and in `added` all of them."""

    added = ParticipantOutput(many=True, required=False)

    def to_representation(self, instance: Any) -> Any:
        added = [ParticipantOutput(row, context=self.context).data for row in instance]
        return added[0] | {"added": added}


class WaitingCriticalOutput(Output):
    id = serializers.UUIDField()
    picker = serializers.CharField(help_text="target or firer")
    part = serializers.CharField(help_text="Empty until it is picked.")


class WaitingHarmOutput(Output):
    id = serializers.UUIDField()
    target = serializers.UUIDField(source="target_id")
    attacker = serializers.UUIDField(source="source_id", allow_null=True)
    cause = serializers.CharField()
    location = serializers.CharField()
    points = serializers.IntegerField()
    destroys = serializers.BooleanField()
    shakes = serializers.BooleanField()
    criticals = WaitingCriticalOutput(many=True)


class DueRollOutput(Output):
    name = serializers.CharField(help_text="Its key in `dice` when the phase is ended.")
    participant = serializers.UUIDField(source="unit.id")
    check = CheckOutput()


class BattleEffectOutput(Output):
    label: Any = serializers.CharField()
    aspect = serializers.CharField()
    value = serializers.IntegerField()
    side = serializers.UUIDField(source="side_id", allow_null=True)
    participant = serializers.UUIDField(source="participant_id", allow_null=True)
    arm = serializers.CharField()
    family = serializers.CharField()
    last_turn = serializers.IntegerField(allow_null=True)


class BattleSummaryOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    campaign = serializers.UUIDField(source="campaign_id")
    place = KnownPlace()
    hidden = serializers.BooleanField()
    ended = serializers.BooleanField()
    turn = serializers.IntegerField()
    phase = serializers.CharField(help_text=f"One of: {', '.join(Phase)}.")


class BattleStateOutput(Output):
    sides = BattleSideOutput(many=True)
    order = serializers.SerializerMethodField(help_text="The sides in this turn, from the one that moves first.")
    next = serializers.SerializerMethodField(help_text="The units of which one goes next.")
    participants = ParticipantOutput(source="pieces", many=True)
    pending = WaitingHarmOutput(source="harms", many=True, help_text="What lands when the phase ends.")
    rolls_due = serializers.SerializerMethodField(help_text="What is rolled then. A failure brings more.")
    effects = BattleEffectOutput(many=True)
    decided = serializers.BooleanField(help_text="Whether one side at most is left.")
    victor = serializers.UUIDField(source="victor.pk", allow_null=True)

    def get_order(self, board: Board) -> list[UUID]:
        return [side.pk for side in board.sides_in_turn]

    def get_next(self, board: Board) -> list[UUID]:
        return [piece.id for piece in board.due]

    @extend_schema_field(DueRollOutput(many=True))
    def get_rolls_due(self, board: Board) -> Any:
        return DueRollOutput(rolls_due(board), many=True).data


class BattleOutput(BattleSummaryOutput, BattleStateOutput, BoardOutput):
    def to_representation(self, battle: Battle) -> Any:
        summary = BattleSummaryOutput(battle, context=self.context).data
        return summary | BattleStateOutput(self.board(battle), context=self.context).data
