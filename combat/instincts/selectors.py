"""Who is what to a creature in a fight."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from uuid import UUID

from combat.encounters.models import Mark
from combat.encounters.selectors import Seat
from combat.instincts.rules import mimicry, rage
from combat.instincts.rules.nerve import Nerve, Threat, nerve
from core.errors import Invalid
from core.rulebook import names
from creatures.blocks.rules.block import Block


def is_creature(seat: Seat) -> bool:
    return seat.combatant.character.is_creature


def is_wild(seat: Seat) -> bool:
    """No player runs it, so its traits are the GM's secret."""
    return not seat.combatant.character.in_party


def nature_of(seat: Seat, field: str = "actor") -> Block:
    if seat.fighter.nature is None:
        raise Invalid(f"{seat.name} is not a creature.", field=field)
    return seat.fighter.nature


def species_of(seat: Seat) -> UUID | None:
    return seat.combatant.character.animal.species_id if is_creature(seat) else None


def side_of(seat: Seat) -> str:
    return names.fold(seat.combatant.side)


def kin_groups(seats: Iterable[Seat]) -> list[list[Seat]]:
    """The creatures by kind and side, in the order of joining."""
    groups: dict[object, list[Seat]] = defaultdict(list)
    for seat in sorted(filter(is_creature, seats), key=lambda each: each.combatant.number):
        groups[species_of(seat), side_of(seat)].append(seat)
    return list(groups.values())


def kin_of(seats: Iterable[Seat], seat: Seat) -> list[Seat]:
    """With itself."""
    return next(group for group in kin_groups(seats) if any(each is seat for each in group))


def foes_of(seats: Iterable[Seat], seat: Seat) -> list[Seat]:
    """Those of other sides who still stand."""
    own = side_of(seat)
    return [each for each in seats if side_of(each) != own and not each.health.down]


def threat_to(seats: Iterable[Seat], seat: Seat) -> Threat:
    """The hidden frighten nobody."""
    return Threat([each.fighter for each in foes_of(seats, seat) if not each.combatant.hidden])


def nerve_of(seat: Seat, threat: Threat) -> Nerve:
    return nerve(seat.fighter, nature_of(seat), threat)


def quarry_of(seats: Sequence[Seat], seat: Seat) -> list[Seat]:
    others = [each for each in seats if each is not seat and not each.combatant.hidden]
    wanted = rage.quarry(seat.fighter, [(each.fighter, species_of(each) == species_of(seat)) for each in others])
    ids = {each.id for each in wanted}
    return [each for each in others if each.id in ids]


def sounds_of(seat: Seat) -> list[str]:
    """What it learned in this fight or any other."""
    marks = Mark.objects.filter(combatant__character=seat.combatant.character_id, key=mimicry.SOUND)
    return list(dict.fromkeys(mark.name.removeprefix(mimicry.KNOWS) for mark in marks))
