"""The step that rolls initiative, for each combatant or for each squad."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from combat.encounters import loading, rules
from combat.encounters.selectors import Seat, rolls_as, squad_of
from combat.fighters.rules.beasts import takes_direction
from combat.fighters.rules.stance import RAGE
from core.advice import note
from core.dice.checks import Check, Result
from core.dice.roller import Typed, TypedDice
from core.journal.change import Change
from core.rulebook import names


@dataclass(frozen=True, slots=True)
class Squad:
    """Those who share one roll. It may be a single combatant."""

    name: str
    members: Sequence[Seat]
    leader: Seat

    @property
    def check(self) -> Check:
        return rules.squad_initiative(self.leader.fighter) if self.name else self.leader.fighter.initiative


def squads_of(seats: Sequence[Seat]) -> list[Squad]:
    groups: dict[object, list[Seat]] = defaultdict(list)
    for seat in seats:
        # The bonus of a rage is no good to an animal on its master's roll.
        wild = seat.combatant.master and not seat.combatant.riders and seat.fighter.stance.status(RAGE)
        groups[seat.id if wild else rolls_as(seat.combatant)].append(seat)
    leaders = ((each, _leader(each)) for each in groups.values())
    return [Squad(squad_of(leader.combatant), each, leader) for each, leader in leaders]


def _leader(members: Sequence[Seat]) -> Seat:
    """An animal rolls only if all whom it follows are down."""
    free = (seat for seat in members if seat.combatant.team[0] == seat.combatant)
    able = [seat for seat in free if not (seat.combatant.master or seat.health.down)] or members
    return able[rules.leader_of([(seat.fighter, seat.combatant.leads) for seat in able])]


def roll_for(change: Change, seats: Sequence[Seat], dice: TypedDice = None) -> tuple[Result, ...]:
    """Give these combatants their initiative. Those who join a squad that has rolled take its place in the order."""
    squads = squads_of(seats)
    roller, placed = change.roller(_by_leader(squads, dice)), _placed_squads(seats, squads)
    rolls, updates = [], []
    for squad in squads:
        leader = squad.leader
        _advise(change, squad)
        if not (values := placed.get(rolls_as(leader.combatant))):
            rolls.append(squad.check.roll(roller, leader.name, explodes=False))
            values = {"initiative": rolls[-1].total, "tie_break": leader.fighter.reflexes}
        updates += [(seat.combatant, values) for seat in squad.members]
    change.update_all(updates)
    return tuple(rolls)


def _advise(change: Change, squad: Squad) -> None:
    """Once is enough, and only for the GM, who chose how initiative is rolled."""
    first_roll = squad.leader.combatant.initiative is None
    if change.by_gm and first_roll and len(squad.members) > 1 and not takes_direction(squad.leader.fighter):
        change.warn(note("Initiative", f"{squad.name}: by the book, creatures without Animal Language roll alone."))


def _by_leader(squads: Sequence[Squad], dice: TypedDice) -> dict[str, Typed]:
    """A squad's dice may be typed under its name or any member's."""
    leaders = {names.fold(squad.name): squad.leader.name for squad in squads if squad.name}
    for squad in squads:
        leaders |= {names.fold(key): squad.leader.name for seat in squad.members for key in (seat.name, str(seat.id))}
    typed = {}
    for key, faces in (dice or {}).items():
        if names.fold(key) not in leaders:
            raise names.unknown("combatant", key, (s.name for squad in squads for s in squad.members), f"dice.{key}")
        typed[leaders[names.fold(key)]] = faces
    return typed


def _placed_squads(seats: Sequence[Seat], squads: Sequence[Squad]) -> dict[object, dict[str, int]]:
    if not any(squad.name or squad.leader.combatant.master for squad in squads):
        return {}
    rolling = {seat.id for seat in seats}
    others = (each for each in loading.combatants_of(seats[0].combatant.encounter) if each.pk not in rolling)
    return {
        rolls_as(each): {"initiative": each.initiative, "tie_break": each.tie_break}
        for each in reversed(list(others))
        if each.initiative is not None and not (each.master or each.character.archived)
    }
