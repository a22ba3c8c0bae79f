"""What a card would be played on, and who may resist it. The page's odds and the play itself both start here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from combat.battles.board import Board, Piece
from combat.battles.models import Side
from combat.battles.rules.fate import Fate
from combat.battles.rules.moves import barred
from combat.battles.rules.referee import DueRoll, Forecaster, roll_name
from combat.battles.rules.turn import Cover, Phase
from combat.battles.rules.unit import Unit
from combat.cards.models import DealtCard
from combat.cards.rules import resistance
from combat.cards.rules.faces import BY_THE_BOOK, CardType, Does, Face, Target
from combat.cards.rules.fortunes import EARTHQUAKE, TURNS_BETWEEN_VICTORIES
from combat.cards.rules.resistance import UnitClass
from combat.cards.rules.wording import TARGETS
from combat.cards.tallies import standing_of
from core.advice import Advice, breach, note
from core.dice.checks import PlainCheck
from core.dice.modifiers import Explained
from core.errors import Invalid
from core.spelling import listing

Classes = Mapping[str, UnitClass | None]


@dataclass(frozen=True, slots=True)
class Resistance:
    piece: Piece
    unit_class: UnitClass
    rating: Explained

    @property
    def name(self) -> str:
        return roll_name("resistance", self.piece.unit)

    @property
    def check(self) -> PlainCheck:
        return resistance.resistance_check(self.rating)


@dataclass(frozen=True)
class Aim:
    board: Board
    dealt: DealtCard
    side: Side | None
    named: list[Piece]
    classes: Classes

    @property
    def face(self) -> Face:
        return self.dealt.card.face

    @property
    def target(self) -> Target:
        return Target.UNIT if self.named else Target.SIDE if self.side else Target.BATTLE

    @property
    def played_on(self) -> str:
        return listing([piece.name for piece in self.named]) if self.named else str(self.side or "")

    @property
    def reached(self) -> list[Piece]:
        units = self.face.units
        standing = [each for each in self.board.pieces if not each.unit.out and self.side in (None, each.side)]
        return [each for each in self.named or standing if each.unit.kind in units]

    @property
    def resistances(self) -> list[Resistance]:
        return [self._resistance(piece) for piece in self.reached] if self.face.resistible else []

    @property
    def is_quake(self) -> bool:
        return self.face.effect is Does.UNSTABLE_GEOLOGY and self.board.phase is not Phase.SETUP

    @property
    def shaken(self) -> list[Unit]:
        """Those that it could topple."""
        return [unit for unit in self.board.units if self.is_quake and unit.is_mech and not (unit.prone or unit.out)]

    @property
    def footings(self) -> list[DueRoll]:
        forecaster = Forecaster(self.board.house)
        for unit in self.shaken:
            Fate(unit, forecaster).test_footing(EARTHQUAKE)
        return forecaster.due

    def _resistance(self, piece: Piece) -> Resistance:
        blueprint = piece.unit.blueprint
        picked = self.classes.get(str(piece.id)) or resistance.class_of(blueprint)
        return Resistance(piece, picked, resistance.rating(blueprint, picked))

    @property
    def advice(self) -> Iterator[Advice]:
        face, own = self.face, self.dealt.side
        if face.effect is Does.NATURAL_FORTRESS:
            yield from (each for piece in self.named for each in barred(piece.unit, Cover.NATURAL_FORTRESS))
        if face.effect is Does.GLORIOUS_VICTORY:
            yield from self._victory_advice()
        if face.effect in BY_THE_BOOK:
            return
        if self.target is not face.target:
            yield breach(face.name, f"It is meant for {TARGETS[face.target].lower()}.")
        sides: set[Side | None] = {piece.side for piece in self.named} or {self.side}
        if face.type is CardType.ATTACK and own in sides:
            yield breach("Attack cards", "They are for enemy units.")
        if face.type is CardType.ENHANCEMENT and self.named and (len(self.named) > 1 or sides != {own}):
            yield breach("Enhancements", "Each is for one friendly unit.")
        if not self.reached and face.effect is not Does.REMINDER:
            yield note(face.name, "No unit there is of a kind that it affects.")

    def _victory_advice(self) -> Iterator[Advice]:
        battle, name = self.board.battle, self.face.name
        if wait := standing_of(battle.campaign_id, self.dealt.side.commander, battle).victory_wait:
            early = f"{wait} battle{'s' * (wait != 1)} too early"
            yield breach(name, f"A player has one in {TURNS_BETWEEN_VICTORIES} campaign turns, and this is {early}.")
        if not battle.ended:
            yield note(name, "It is for a battle that has been won, and this one has not ended.")


def aim_of(
    board: Board,
    dealt: DealtCard,
    side_name: str = "",
    participant_ids: Sequence[UUID] = (),
    classes: Classes | None = None,
) -> Aim:
    face = dealt.card.face
    wanted = {board.piece(each, "participants") for each in participant_ids}
    named = [piece for piece in board.pieces if piece in wanted]
    side = board.side(side_name) if side_name else None
    if (classes or {}).keys() - {str(piece.id) for piece in board.pieces}:
        raise Invalid("Classes go by the ids of this battle's units.", field="classes")
    if named and side:
        raise Invalid("Play it on a side or on units, but not on both.", field="side")
    if named and face.effect in BY_THE_BOOK and face.effect is not Does.NATURAL_FORTRESS:
        raise Invalid(f"{face.name} cannot be played on a unit.", field="participants")
    if side and face.effect in BY_THE_BOOK and face.effect is not Does.BATTLE_OBJECTIVE:
        raise Invalid(f"{face.name} cannot be played on a side.", field="side")
    if not (named or side) and face.target is Target.UNIT:
        raise Invalid("Choose the unit to play it on.", field="participants")
    if not (named or side) and face.target is Target.SIDE:
        side = _likely_side(board, dealt)
    return Aim(board, dealt, side, named, classes or {})


def _likely_side(board: Board, dealt: DealtCard) -> Side:
    face = dealt.card.face
    friendly = face.type is CardType.ENHANCEMENT or face.effect is Does.BATTLE_OBJECTIVE
    return dealt.side if friendly else next((side for side in board.sides if side != dealt.side), dealt.side)
