"""A platoon's figures in words, each with its working. The page, the PDF and the API show the same lines."""

from collections.abc import Iterator

from core.rulebook.lines import Line
from core.spelling import listing, number, signed
from creatures.mounts.rules import conversion
from creatures.mounts.rules.conversion import BAR_PER_DIVISOR, BD_PER_DIE, DICE_PER_POINT, Motive
from creatures.mounts.rules.platoons import Force


def headline(force: Force) -> str:
    kind = "Beast-mounted infantry" if force.mounted else "Foot infantry with K9s"
    return f"{kind} · {force.block.name} · {force.block.size.name}"


def key_figures(force: Force) -> list[Line]:
    strength = Line("Troopers", number(force.troopers), f"in {_count(force.squads, 'squad')}")
    animals = Line("Mounts" if force.mounted else "K9s", number(force.creatures))
    moving = (
        [Line("MP", str(force.mp), str(force.motive)), Line("Divisor", str(force.divisor))] if force.mounted else []
    )
    return [strength, animals, Line("Tons", number(force.tons)), *moving, Line("Same hex", _dice(force), "on infantry")]


def lines(force: Force) -> list[Line]:
    if force.mounted:
        return [
            _riders(force),
            _weight(force),
            *_movement(force),
            *_damage(force),
            *_defence(force),
            _support(force),
            *_bulk(force),
        ]
    return [
        Line("K9s", number(force.creatures), f"{_count(force.squads, 'squad')} × {force.k9s_per_squad}"),
        _weight(force),
        Line("Movement", "As foot infantry", "Only foot infantry can take K9s"),
        *_damage(force),
        Line("Damage divisor", "Unchanged", "The animals do not shield their handlers"),
        _support(force),
        _habitat(force),
    ]


def _count(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def _dice(force: Force) -> str:
    return f"+{force.infantry_dice}D6" if force.infantry_dice else "None"


def _riders(force: Force) -> Line:
    size = force.size
    working = f"{_count(force.troopers, 'trooper')} ÷ {size.riders} on each, rounded up. At most {size.per_platoon}"
    return Line("Mounts", number(force.creatures), working)


def _weight(force: Force) -> Line:
    animals = f"{force.creatures} × {number(force.creature_tons)} t ({number(force.block.mass_kg)} kg each)"
    troopers = f"{_count(force.troopers, 'trooper')} × {number(force.trooper_tons)} t"
    return Line("Weight", f"{number(force.tons)} t", f"{animals} + {troopers}")


def _movement(force: Force) -> Iterator[Line]:
    ways, metres = conversion.speeds(force.block), conversion.speed(force.block, force.motive)
    yield Line("Movement", f"{force.mp} {force.motive} MP", f"{number(metres)} m × 1.5 ÷ 30, rounded up")
    gear = "in the riders' SCUBA gear" if force.scuba else "once the riders have SCUBA gear"
    if force.motive is Motive.VTOL:
        yield Line("Flight", "At least 1 MP a turn aloft", "It cannot hover. On the ground it has 1 MP")
    elif force.motive is Motive.SUBMARINE:
        yield Line("Land", "1 MP" if Motive.GROUND in ways else "None", f"It is ridden in water {gear}")
        if (turns := force.turns_submerged) is None:
            yield Line("Submerged", "Without limit", "It breathes water")
        else:
            working = f"BOD {force.block.attributes['BOD']} ÷ 2, rounded up. Then it returns to Depth 0"
            yield Line("Submerged", _count(turns, "turn"), working)
    else:
        deeper = f"Deeper at 1 MP, {gear}" if Motive.SUBMARINE in ways else "On land, wherever foot infantry can go"
        yield Line("Water", f"Depth {int(force.block.size.steps > 1)}", deeper)


def _damage(force: Force) -> Iterator[Line]:
    own, points = force.weapon_damage, force.armor_points
    working = f"BD {conversion.best_bd(force.block)} ÷ {BD_PER_DIE}, rounded down, once for the whole platoon"
    if own:
        yield Line("Troopers' weapons", number(own), "As entered")
    dice = f"{own} + {force.infantry_dice}D6" if own and force.infantry_dice else str(own or _dice(force))
    yield Line("Same hex, on infantry", dice, working if force.creatures else "No squad has an animal")
    working = (
        f"The mounts add {force.infantry_dice}D6 ÷ {DICE_PER_POINT}, rounded up" if force.mounted else "K9s add nothing"
    )
    yield Line("Same hex, on armor", str(own + points) if own else f"+{points}" if points else "None", working)


def _defence(force: Force) -> Iterator[Line]:
    bar = " + ".join(map(str, force.block.bar[1:]))
    working = f"{force.size.divisor} for size + BAR ({bar}) ÷ {BAR_PER_DIVISOR}, rounded down"
    yield Line("Damage divisor", str(force.divisor), working)
    yield Line("Attacker's to-hit", signed(force.to_hit), "By size")


def _support(force: Force) -> Line:
    if force.mounted:
        room = f"Room for {force.support_limit or 'none'} on each mount"
    else:
        slots = f"{_count(force.support_slots, 'slot')} − {_count(force.k9s_per_squad, 'K9')}"
        room = f"{slots} leaves {force.support_limit or 'none'} in each squad"
    halved = f" ({force.support_crew} ÷ 2, rounded up)" if force.crew_each != force.support_crew else ""
    crew = f". A crew of {force.crew_each} each{halved}" if force.support_total else ""
    return Line("Support weapons", number(force.support_total), room + crew)


def _bulk(force: Force) -> Iterator[Line]:
    size = force.size
    if size.buildings_as:
        yield Line("Buildings", f"As a {size.buildings_as}", "By size")
    else:
        working = "On top of the building's own MP. The damage is for entering, leaving and each hex inside"
        yield Line("Buildings", f"+{size.building_mp} MP, {size.building_cf} CF damage", working)
    yield Line("Stacking", f"As a {size.stacks_as}" if size.stacks_as else "As infantry", "By size")
    attacks = [name for name, allowed in (("leg", size.leg_attack), ("swarm", size.swarm_attack)) if allowed]
    yield Line("Anti-'Mech attacks", listing(attacks).capitalize() or "None", "By size")
    yield _habitat(force)


def _habitat(force: Force) -> Line:
    cold = ", such as the arctic" if force.block.has("cold-blooded") else ""
    return Line(
        "Habitat", force.block.habitat or "Unknown", f"Never fielded where it cannot live{cold}. The GM decides"
    )
