"""Attacks as they would be made now. A preview and the attack itself both start from one of these."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, TypedDict
from uuid import UUID

from django.db.models import Q

from combat.battles.board import Board, Piece, board_of
from combat.battles.rules.turn import Cover, Phase
from combat.battles.selectors import PARTICIPANTS
from combat.battles.services.acting import turn_advice
from combat.gunnery.rules import close, fire
from combat.gunnery.rules.close import Blow, Swing
from combat.gunnery.rules.fire import Aim, Gun
from combat.gunnery.rules.geometry import Arc, Geometry
from core.access.check import Viewer
from core.advice import Advice, breach
from core.dice.modifiers import Explained, Modifier
from core.errors import Forbidden, Invalid
from core.rulebook import names
from core.users.models import User

Measure = Callable[[Board, Piece, Piece], Geometry | None]
"""Reads off a map where a target stands from its attacker, or gives None if either is not on one."""


class TypedGeometry(TypedDict, total=False):
    """What was typed of the geometry, which overrules a map."""

    range: int
    arc: Arc
    from_rear: bool
    cover: Cover


def unmapped(board: Board, attacker: Piece, target: Piece) -> None:
    return None


@dataclass(frozen=True)
class Engagement:
    board: Board
    attacker: Piece
    target: Piece
    geometry: Geometry
    measured: Geometry | None  # by the map

    def advice(self, phase: Phase) -> list[Advice]:
        unit, target = self.attacker.unit, self.target
        found = [*turn_advice(self.board, self.attacker, phase), *self.geometry.advice]
        if phase is Phase.FIRE and unit.cannot_fire and not unit.helpless:
            found.append(breach("Cannot fire", f"{unit} is {unit.cannot_fire}."))
        if target.unit.out:
            found.append(breach("Target", f"{target} is already out of the battle."))
        if target.side == self.attacker.side:
            found.append(breach("Target", f"{target} is on the same side."))
        return found


@dataclass(frozen=True)
class Volley:
    engagement: Engagement
    aims: list[Aim]  # one for each of the attacker's weapons
    chosen: list[Aim]

    @property
    def keys(self) -> list[str]:
        return [aim.gun.part.key for aim in self.chosen]

    @property
    def leaves_some(self) -> bool:
        """Whether a weapon would be left that could still fire in this turn, at this target or another."""
        works, keys = self.engagement.attacker.unit.condition.works, self.keys
        spare = (aim for aim in self.aims if aim.gun.part.key not in keys and aim.shots_left != 0)
        return any(works(aim.gun.part) and not (aim.gun.fired or aim.gun.jammed) for aim in spare)

    @property
    def heat(self) -> int:
        return sum(aim.heat for aim in self.chosen)

    @property
    def next_heat(self) -> Explained:
        """The attacker's as the turn ends, if it fires these."""
        unit = self.engagement.attacker.unit
        return unit.but(heat_gained=unit.heat_gained + self.heat).next_heat

    @property
    def damage(self) -> Fraction:
        return sum((aim.attack.odds.damage for aim in self.chosen), Fraction())

    @property
    def advice(self) -> list[Advice]:
        return [*self.engagement.advice(Phase.FIRE), *(each for aim in self.chosen for each in aim.obstacles)]


@dataclass(frozen=True)
class Brawl:
    engagement: Engagement
    swings: list[Swing]

    def swing(self, blow: Blow) -> Swing:
        return next(swing for swing in self.swings if swing.blow is blow)

    @property
    def best(self) -> Swing:
        return max(self.swings, key=lambda swing: (-len(swing.obstacles), swing.attack.odds.damage))

    @property
    def advice(self) -> list[Advice]:
        return self.engagement.advice(Phase.CLOSE)


def own_piece(actor: User, participant_id: UUID) -> tuple[Board, Piece]:
    """For a preview, which takes no lock."""
    viewer = Viewer(actor)
    board = board_of(viewer, viewer.fetch(PARTICIPANTS, participant_id).battle)
    if not (piece := board.by_id[participant_id]).controlled:
        raise Forbidden("Only its player, its side's commander or a GM can plan its attacks.")
    return board, piece


def engage(
    board: Board,
    attacker: Piece,
    target_id: UUID,
    typed: TypedGeometry,
    measure: Measure,
    usual_range: int | None = None,
) -> Engagement:
    target = board.piece(target_id, "target")
    if target is attacker:
        raise Invalid("A unit cannot attack itself.", field="target")
    measured = measure(board, attacker, target)
    distance = typed.get("range", measured.range if measured else usual_range)
    if distance is None:
        raise Invalid("Type the range to the target.", field="range")
    overruled: dict[str, Any] = dict(typed)
    return Engagement(board, attacker, target, replace(measured or Geometry(distance), **overruled), measured)


def guns_of(board: Board, piece: Piece) -> dict[str, Gun]:
    battle = board.battle
    lately = battle.shots.filter(Q(turn=battle.turn) | Q(jammed=True, cleared=False), attacker=piece.participant)
    shots = list(lately.only("battle", "weapon", "turn", "jammed", "cleared"))
    fired = {shot.weapon for shot in shots if shot.turn == battle.turn}
    jammed = {shot.weapon for shot in shots if shot.jammed and not shot.cleared}
    return {
        gun.part.key: replace(gun, fired=gun.part.key in fired, jammed=gun.part.key in jammed)
        for gun in fire.guns(piece.unit.condition)
    }


def gun_keys(guns: Mapping[str, Gun], wanted: Collection[str], field: str) -> list[str]:
    """Each is a key, or a name that stands for the next such weapon, those not yet fired first."""
    keys: list[str] = []
    for name in wanted:
        alike = [key for key, gun in guns.items() if name == key or names.fold(name) == names.fold(gun.part.name)]
        if not alike:
            raise Invalid(names.unknown("weapon", name, [gun.part.name for gun in guns.values()]).message, field=field)
        if not (free := [key for key in alike if key not in keys]):
            raise Invalid(f"The {guns[alike[0]].part.name} is listed more often than it is fitted.", field=field)
        keys.append(min(free, key=lambda key: guns[key].fired))
    return keys


def volley(
    engagement: Engagement,
    weapons: Sequence[str] | None = None,
    rates: Mapping[str, int] | None = None,
    pellets: Sequence[str] = (),
    modifiers: Sequence[Modifier] = (),
    *,
    guns: Mapping[str, Gun] | None = None,
) -> Volley:
    """With no `weapons`, all that bear are chosen. Those that share a bin draw on it in the order of the design."""
    board, firer, target = engagement.board, engagement.attacker.unit, engagement.target.unit
    guns = guns_of(board, engagement.attacker) if guns is None else guns
    wanted = None if weapons is None else gun_keys(guns, weapons, "weapons")
    rates = dict(zip(gun_keys(guns, rates or {}, "rates"), (rates or {}).values(), strict=True))
    scattering = gun_keys(guns, pellets, "pellets")
    aims, chosen = [], {}
    for key, gun in guns.items():
        loaded = replace(gun, rate=rates.get(key, 1), pellets=key in scattering)
        aims.append(aim := fire.aim(loaded, firer, target, engagement.geometry, board.house, tuple(modifiers)))
        if aim.bears if wanted is None else key in wanted:
            chosen[key] = aim
            if aim.shots_left:
                firer = firer.but(condition=fire.drained(firer.condition, loaded))
    return Volley(engagement, aims, [chosen[key] for key in wanted or chosen])


def brawl(engagement: Engagement, modifiers: Sequence[Modifier] = ()) -> Brawl:
    units = engagement.attacker.unit, engagement.target.unit
    house = engagement.board.house
    return Brawl(engagement, [close.swing(blow, *units, engagement.geometry, house, tuple(modifiers)) for blow in Blow])
