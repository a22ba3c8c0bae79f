"""A conversion in words, step by step. The pages, the PDF and the API show the same lines."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from characters.warfare.rules import damage
from characters.warfare.rules.armor import BAR_PER_DIVISOR, KNOWN_RATING, InfantryArmor
from characters.warfare.rules.damage import Factors, rounded
from characters.warfare.rules.weapons import HEX_METRES, Feature, InfantryWeapon, Kind, Load, Role
from core.rulebook.lines import Line
from core.spelling import listing, number, signed

ROLES = {
    Role.MELEE: "Primary or secondary, and only against a target in the same hex",
    Role.STANDARD: "Primary or secondary",
    Role.SUPPORT: "Secondary only. A squad has room for two secondary weapons",
}
KINDS = {
    Kind.BALLISTIC: "Ballistic: it sends a projectile",
    Kind.ENERGY: "Energy: a beam, a flame or the like",
    Kind.MISSILE: "Missile: a support launcher",
    Kind.POINT_BLANK: "Point-blank: it is used within reach",
}
FEATURES = {
    Feature.ANTI_AIRCRAFT: ("Anti-aircraft", "It is made to hit flyers, so the platoon may attack airborne units"),
    Feature.HEAVY_BURST: (
        "Heavy burst",
        "Burst 15 and AP × BD 20, or more. With two in each squad, +1D6 damage on conventional infantry",
    ),
    Feature.FLAME_BASED: ("Flame-based", "Incendiary with AP × BD 10 or more. Units that track heat take it as heat"),
    Feature.NON_PENETRATING: (
        "Non-penetrating",
        "AP 0, a light needler or subduing. It harms only conventional infantry",
    ),
}


def of_weapon(weapon: InfantryWeapon) -> list[Line]:
    return [
        *(line for load in weapon.loads for line in _load(load)),
        _range(weapon),
        Line("Class", weapon.role.capitalize(), ROLES[weapon.role]),
        Line("Type", f"({weapon.kind})", KINDS[weapon.kind]),
        Line("Crew", weapon.crew_code, "E for encumbering" if weapon.encumbering else ""),
        *_own_hex(weapon),
        *([Line("Special effect", "", weapon.effect)] if weapon.effect else []),
    ]


def of_armor(armor: InfantryArmor) -> Iterator[Line]:
    if armor.pieces:
        best = ", the best of each" if len(armor.pieces) > 1 else ""
        yield Line("Torso BAR", "/".join(map(str, armor.bar)), listing(armor.pieces) + best)
        sums = f"({' + '.join(map(str, armor.bar))}) ÷ {BAR_PER_DIVISOR}, rounded"
        floor = ". A result of 0 counts as 0.5" if armor.divisor < 1 else ""
        yield Line("Damage divisor", armor.code, f"{sums}{floor}. The whole unit must wear the same")
    else:
        yield Line("Damage divisor", armor.code, "Nothing here covers the torso, and only that counts")
    if armor.encumbering:
        yield Line("Encumbering", "−1 MP", "No swarm or leg attacks")
    if armor.camo:
        yield _stealth("Camo", armor.camo, armor.camo_to_hit, "after the unit spends 0, 1, 2, 3, or 4 or more MP")
    if armor.ir:
        yield _stealth("IR", armor.ir, armor.ir_to_hit, "at short, medium, long and extreme range")
    if armor.ecm:
        yield Line(f"ECM {armor.ecm}", "", "Take its roll modifiers from the core book, and reverse their signs")
    if armor.sealed:
        yield Line("Sealed", "Vacuum", "With its own air, the unit can fight in a vacuum")


def _stealth(name: str, rating: int, to_hit: Sequence[int], when: str) -> Line:
    house = "" if rating == KNOWN_RATING else f". A house value, from those of {name} {KNOWN_RATING}"
    return Line(
        f"{name} {rating}",
        "/".join(signed(each) if each else "0" for each in to_hit),
        f"On attackers' to-hit numbers, {when}{house}",
    )


def _plain(value: Fraction) -> str:
    return number(rounded(value, 3))


def _load(load: Load) -> Iterator[Line]:
    f = load.factors
    if load.rounds:
        rounds = listing([f"{each.filling} {each.damage}" for each in load.rounds])
        note = f"The average of {rounds}" if len(load.rounds) > 1 else rounds
        house = "" if all(each.confirmed for each in load.rounds) else ". These include house values"
        yield Line(f"{load.name} ordnance", f"AP {_plain(f.ap)}, BD {_plain(f.bd)}", note + house)
    yield Line("Penetration factor", _plain(f.penetration), _penetration(f))
    yield Line("Damage factor", _plain(f.damage), _damage(f))
    reload = f"{f.shots} shot{'s' * (f.shots != 1)} ÷ {f.full_magazine}, at most 1"
    yield Line("Reload factor", _plain(f.reload), reload if f.shots else "It has no magazine to run out")
    sums = f"{_plain(f.penetration)} × {_plain(f.damage)} ÷ {damage.SCALE} × {_plain(f.reload)}, rounded"
    if load.printed is not None:
        sums = f"As the Companion prints it. The formula gives {f.value}: {sums}" if load.printed != f.value else sums
    yield Line(f"{load.name} damage".strip().capitalize(), str(load.damage), sums)
    for feature in load.features:
        name, meaning = FEATURES[feature]
        yield Line(name, feature, meaning)


def _penetration(f: Factors) -> str:
    ap = f"AP {_plain(f.ap)}" + (" counted as 1" if f.ap < 1 else "")
    return (f"({ap} + {damage.INCENDIARY_AP} for incendiary)" if f.incendiary else ap) + f" ÷ {damage.AP_PER_POINT}"


def _damage(f: Factors) -> str:
    terms = [_plain(damage.BASE), *[f"{f.burst_points} for Burst {f.burst}"] * bool(f.burst)]
    terms += ["1 for splash"] * f.splash
    return f"BD {_plain(f.bd)} × " + (f"({' + '.join(terms)})" if len(terms) > 1 else terms[0])


def _range(weapon: InfantryWeapon) -> Line:
    if weapon.short_metres is None:
        return Line("Base range", "0", "Its own hex only")
    brackets = f"Short, medium and long end at {listing([str(each) for each in weapon.brackets])} hexes"
    sums = f"Short range {number(weapon.short_metres)} m ÷ {HEX_METRES}, rounded"
    return Line(
        "Base range", str(weapon.base_range), f"{sums}. {brackets if weapon.base_range else 'Its own hex only'}"
    )


def _own_hex(weapon: InfantryWeapon) -> Iterator[Line]:
    terms = [f"+1 for a crew of {weapon.crew_code}"] * weapon.is_unwieldy
    terms += ["−1 for heavy burst"] * (Feature.HEAVY_BURST in weapon.usual.features)
    if terms:
        yield Line("To-hit at range 0", signed(weapon.own_hex_to_hit), listing(terms))
