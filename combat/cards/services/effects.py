"""What the cards with an amount do to the units that did not resist them. Each gives its outcome in lines."""

from collections.abc import Sequence

from combat.battles.board import Piece
from combat.battles.models import Effect
from combat.battles.rules.effects import Aspect
from combat.battles.rules.harm import Hurt
from combat.battles.rules.turn import Arm
from combat.battles.services.acting import inflict
from combat.cards.aims import Aim
from combat.cards.rules import harm
from combat.cards.rules.faces import Does
from combat.designs.rules.blueprint import Kind
from combat.designs.rules.record import Location
from combat.designs.rules.weapons import Family
from combat.machines.scars import save_conditions
from core.journal.change import Change

ARMS = {Kind.MECH: (Arm.MECH,), Kind.VEHICLE: (Arm.VEHICLE, Arm.FLYER), Kind.INFANTRY: (Arm.INFANTRY,)}


def lay_terms(change: Change, aim: Aim, pieces: Sequence[Piece], weapons: Family | None) -> list[str]:
    """One that nobody can resist lies on the side or the battle, so it also reaches units that join later."""
    face, dealt = aim.face, aim.dealt
    shortage = weapons if face.effect is Does.PARTS_SHORTAGE else None
    arms = [""] if len(face.units) == len(Kind) else [arm for kind in face.units for arm in ARMS[kind]]
    one_by_one = face.resistible or aim.named
    reaches = [{"participant": each.participant} for each in pieces] if one_by_one else [{"arm": arm} for arm in arms]
    effects = [
        Effect(
            battle=aim.board.battle,
            side=aim.side,
            family=shortage or "",
            label=face.name,
            aspect=Aspect.FIRE if shortage else Aspect(face.effect),
            value=face.amount,
            last_turn=dealt.last_turn,
            origin=dealt.pk,
            **reach,
        )
        for reach in reaches
    ]
    change.create_all(effects)
    return [f"It hits {shortage} weapons."] if shortage else []


def drain(change: Change, aim: Aim, pieces: Sequence[Piece]) -> list[str]:
    left = {each.participant.machine: harm.drained(each.unit.condition, aim.face.amount) for each in pieces}
    lost = [sum(left[p.participant.machine].losses.values()) - sum(p.unit.condition.losses.values()) for p in pieces]
    save_conditions(change, left)
    return [f"{piece} loses {shots} shot{'s' * (shots != 1)}." for piece, shots in zip(pieces, lost, strict=True)]


def wreck(change: Change, aim: Aim, pieces: Sequence[Piece], location: Location | None) -> list[str]:
    """During the battle it lands with the phase's other damage. Before it, it is old damage and is there at once."""
    hurts = {piece: _hurts(change, aim, piece, location) for piece in pieces}
    lines = [_told(piece, hurt) for piece, found in hurts.items() for hurt in found]
    lines += [f"{piece} has nothing that could break." for piece, found in hurts.items() if not found]
    if not aim.board.battle.under_way:
        left = {each.participant.machine: harm.unrepaired(each.unit.condition, hurts[each]) for each in pieces}
        save_conditions(change, left)
        return lines
    landing = inflict(change, aim.board, [(piece, hurt) for piece, found in hurts.items() for hurt in found])
    return [*lines, "It lands when this phase ends."] if landing else lines


def _hurts(change: Change, aim: Aim, piece: Piece, location: Location | None) -> list[Hurt]:
    face, condition = aim.face, piece.unit.condition
    if face.effect is Does.DAMAGE:
        return [harm.damage(face.name, condition, face.amount, location)]
    return [harm.critical(face.name, part) for part in change.draw_lots(harm.breakable(condition), face.amount)]


def _told(piece: Piece, hurt: Hurt) -> str:
    parts = piece.unit.condition.parts
    what = f"a critical on its {parts[hurt.picks[0].part].name}" if hurt.picks else f"{hurt.points} damage"
    return f"{piece} takes {what} ({piece.unit.condition.label(hurt.location).lower()})."
