"""A whole battle as one viewer sees it, in the same few queries however many fight."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import cast
from uuid import UUID

from django.db.models import Q

from combat.battles.crews import crews_in
from combat.battles.models import Battle, Effect, Harm, Participant, Side
from combat.battles.rules import order
from combat.battles.rules.harm import Hurt
from combat.battles.rules.house import SHAKEN_TURNS
from combat.battles.rules.turn import Cover, Gait, Phase
from combat.battles.rules.unit import Crew, Unit
from combat.machines.rules.condition import Condition
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.house import HouseRules

# Columns of a participant that its unit has under the same names.
STATE = ("acted", "moved", "spent", "heat", "heat_gained", "prone", "shut_down", "withdrawn", "made_close_attack")


@dataclass(frozen=True, eq=False)
class Piece:
    """A unit with its row. The unit is as it was loaded, whatever is written to the row afterwards."""

    participant: Participant
    unit: Unit
    controlled: bool

    def __str__(self) -> str:
        return self.unit.name

    @property
    def id(self) -> UUID:
        return self.unit.id

    @property
    def name(self) -> str:
        return self.unit.name

    @property
    def side(self) -> Side:
        return self.participant.side

    @property
    def is_played(self) -> bool:
        """By a player, and not just by the GMs."""
        return self.participant.claim().owner_id is not None


@dataclass(frozen=True)
class Board:
    battle: Battle
    viewer: Viewer
    sides: list[Side]  # in the order of joining
    pieces: list[Piece]  # likewise
    effects: list[Effect]  # those in force

    @property
    def by_gm(self) -> bool:
        return self.viewer.runs(self.battle.campaign_id)

    @property
    def house(self) -> HouseRules:
        return self.battle.campaign.house

    @property
    def phase(self) -> Phase:
        return Phase(self.battle.phase)

    @property
    def units(self) -> list[Unit]:
        return [piece.unit for piece in self.pieces]

    @cached_property
    def by_id(self) -> dict[UUID, Piece]:
        return {piece.id: piece for piece in self.pieces}

    def piece(self, participant_id: UUID, field: str = "participant") -> Piece:
        if found := self.by_id.get(participant_id):
            return found
        raise Invalid("There is no such unit in this battle.", field=field)

    def side(self, name_or_id: str | UUID, field: str = "side") -> Side:
        wanted = names.fold(str(name_or_id))
        for side in self.sides:
            if wanted in (names.fold(side.name), names.fold(str(side.pk))):
                return side
        raise Invalid("There is no such side in this battle.", field=field)

    def commands(self, side: Side) -> bool:
        """A player does if it is theirs, or if they have a unit on it."""
        own = any(piece.controlled for piece in self.pieces if piece.side == side)
        return own or self.viewer.right(side) >= Right.PLAY

    def foes_of(self, piece: Piece) -> list[Piece]:
        return [each for each in self.pieces if each.side != piece.side and not each.unit.out]

    @cached_property
    def harms(self) -> list[Harm]:
        """Those that have yet to land, with their criticals."""
        rows = list(self.battle.harms.filter(landed=False).order_by("number").prefetch_related("criticals"))
        for harm in rows:
            harm.target = self.by_id[harm.target_id].participant
            harm.source = self.by_id[harm.source_id].participant if harm.source_id else None
        return rows

    def hurts_on(self, unit_id: UUID) -> list[Hurt]:
        return [harm.value for harm in self.harms if harm.target_id == unit_id]

    @cached_property
    def sides_in_turn(self) -> list[Side]:
        """From the one that moves first to the one that has the initiative."""
        ranked = sorted(self.sides, key=lambda side: (side.initiative is None, side.initiative or 0, side.number))
        return order.sides_in_turn(ranked, self.battle.turn)

    @cached_property
    def due(self) -> list[Piece]:
        """Any one of these may go next."""
        found = order.due(self.units, [side.pk for side in self.sides_in_turn], self.phase)
        return [self.by_id[unit.id] for unit in found]

    @property
    def next_up(self) -> Piece | None:
        """The viewer's, if one is due. A GM comes to the players' units last."""
        return min(self.due, key=lambda piece: (not piece.controlled, piece.is_played), default=None)

    @property
    def waiting(self) -> list[Piece]:
        return [piece for piece in self.pieces if not piece.unit.acted and piece.unit.acts_in(self.phase)]

    @cached_property
    def decided(self) -> bool:
        if self.battle.ended:
            return self.victor is not None
        return self.battle.under_way and order.last_standing(self.units) is not None

    @property
    def victor(self) -> Side | None:
        return next((side for side in self.sides if side.won), None) if self.battle.ended else self.last_side

    @property
    def last_side(self) -> Side | None:
        standing = order.last_standing(self.units) or ()
        return next((side for side in self.sides if side.pk in standing), None)


def board_of(viewer: Viewer, battle: Battle) -> Board:
    return boards_of(viewer, [battle])[battle.pk]


def boards_of(viewer: Viewer, battles: Iterable[Battle]) -> dict[UUID, Board]:
    """Any number in the queries of one."""
    boards = {battle.pk: Board(battle, viewer, [], [], []) for battle in battles}
    sides = Side.objects.filter(battle__in=boards, archived=False).select_related("commander").order_by("number")
    for side in sides:
        side.battle = boards[side.battle_id].battle
        boards[side.battle_id].sides.append(side)
    turn = min((board.battle.turn for board in boards.values()), default=0)
    effects = Effect.objects.filter(Q(last_turn=None) | Q(last_turn__gte=turn), battle__in=boards)
    for effect in effects.select_related("side", "participant__machine").order_by("label", "aspect", "pk"):
        effect.battle = battle = boards[effect.battle_id].battle
        if effect.last_turn is None or effect.last_turn >= battle.turn:
            boards[battle.pk].effects.append(effect)
    related = ("machine__design", "machine__owner", "machine__pilot__vitals")
    rows = Participant.objects.filter(battle__in=boards).select_related(*related).prefetch_related("machine__scars")
    participants, side_of = list(rows.order_by("number")), {side.pk: side for side in sides}
    for row in participants:
        row.side, row.battle = side_of[row.side_id], boards[row.battle_id].battle
        if (pilot := row.machine.pilot) and pilot.campaign_id == row.battle.campaign_id:
            pilot.campaign = row.battle.campaign
    crews = crews_in(participants)
    for row in participants:
        board = boards[row.battle_id]
        board.pieces.append(Piece(row, _unit(row, crews[row.pk], board.effects), _controls(viewer, row)))
    return boards


def _controls(viewer: Viewer, participant: Participant) -> bool:
    """Its own player does, and so does its side's commander."""
    return max(viewer.right(participant), viewer.right(participant.side)) >= Right.PLAY


def _unit(row: Participant, crew: Crew, effects: list[Effect]) -> Unit:
    battle, condition = row.battle, cast(Condition, row.machine.condition)  # none joins without a design
    unit = Unit(
        id=row.pk,
        number=row.number,
        name=row.machine.name,
        side_id=row.side_id,
        condition=condition,
        crew=crew,
        gait=Gait(row.gait),
        cover=Cover(row.cover),
        shaken=row.shaken_in is not None and battle.turn <= row.shaken_in + battle.campaign.house[SHAKEN_TURNS],
        **{name: getattr(row, name) for name in STATE},
    )
    return unit.but(influences=tuple(effect.influence for effect in effects if effect.reaches(unit)))
