"""What a body's implants do to its scores, traits and checks, alone and together."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from characters.stats.rules import agreed, refs
from characters.stats.rules.agreed import Bonus, Effect, Gift, Offset, Shift
from characters.stats.rules.implant_book import Group, Kind
from characters.stats.rules.implants import Implant, Implants, Mark

if TYPE_CHECKING:
    from characters.stats.rules.profile import Profile

FIRST_BIONIC_GRADE = 3
# On Disguise, and on CHA checks with those who distrust implants.
STIGMA = {
    Group.SURVIVAL: (-2, -2),
    Group.BLACK_OPS: (-2, -3),
    Group.COMBAT: (-2, -3),
    Group.DERMAL: (-1, -3),
    Group.EXTREME: (-2, -3),
    Group.COSMETIC: (0, -1),
}
PHEROMONES = {agreed.SCENTED: 2, agreed.SCENT_RESISTED: 1}
PAIN_RESISTANCE = Gift(refs.trait("Pain Resistance"))
MEDICATION = refs.trait("Compulsion/Medical Addiction")
CHARISMA, CLIMBING = frozenset({"link:CHA"}), frozenset({"skill:climbing"})

Sourced = tuple[Implant, Effect]


def effects_of(implants: Implants, own_traits: Collection[str]) -> Iterator[Sourced]:
    """`own_traits` are the keys of those that owe nothing to an implant."""
    counted: set[str] = set()
    for implant in (each for each in implants if each.works):
        yield from ((implant, _as_maintained(implant, line.effect)) for line in implant.trait.lines if line.effect)
        for entry in implant.entries:
            # A second of a kind adds nothing, and fangs are themselves a horror enhancement.
            key = Kind.HORROR if Kind.HORROR in entry.kinds else entry.key
            if key not in counted:
                counted.add(key)
                yield from ((implant, line.effect) for line in entry.lines if line.effect)
    yield from _stigma(implants)
    yield from _particulars(implants, own_traits)


def stigma_of(implant: Implant) -> tuple[int, int]:
    unseen = implant.group is Group.BLACK_OPS and Mark.VISIBLE not in implant.marks
    put_away = implant.group is Group.COSMETIC and implant.fitting.detached
    if implant.group is None or unseen or put_away or implant.is_a(Kind.HIDDEN):
        return 0, 0
    return STIGMA.get(implant.group, (0, 0))


def resists_pain_anyway(profile: "Profile") -> bool:
    """Whether it has Pain Resistance that no pain shunt gave."""
    shunts = [each.trait for each in profile.implants.working(Kind.PAIN_SHUNT)]
    granted = (source for source, effect in profile.agreed_effects if effect == PAIN_RESISTANCE)
    bought = any(trait.holding.xp for trait in profile.instances(PAIN_RESISTANCE.trait.key))
    return bought or any(source not in shunts for source in granted)


def _as_maintained(implant: Implant, effect: Effect) -> Effect:
    lapsed = implant.fitting.lapses and implant.grade < FIRST_BIONIC_GRADE
    return replace(effect, in_full=False) if lapsed and isinstance(effect, Offset) else effect


def _stigma(implants: Implants) -> Iterator[Sourced]:
    """Only the worst counts."""
    for place, (tags, when) in enumerate(((frozenset({"skill:disguise"}), ""), (CHARISMA, agreed.PREJUDICE))):
        worst, points = min(((each, stigma_of(each)[place]) for each in implants), key=lambda pair: pair[1])
        if points:
            yield worst, Bonus(tags, points, when)


def _particulars(implants: Implants, own_traits: Collection[str]) -> Iterator[Sourced]:
    if myomer := implants.first(Kind.NEEDS_MEDICATION):
        yield myomer, Gift(MEDICATION, -1 if implants.has(Kind.POWER_SUPPLY) else -2)
    if (liver := implants.first(Kind.LIVER)) and "poison-resistance" in own_traits:
        yield liver, Bonus(frozenset({"attribute:BOD", "attribute:WIL"}), 1, agreed.TOXIN)
    if (shunt := implants.first(Kind.PAIN_SHUNT)) and shunt.fitting.settling:
        yield from ((shunt, Shift(key, -1)) for key in ("RFL", "DEX"))
    if effuser := next((each for each in implants.working(Kind.PHEROMONES) if each.fitting.scented), None):
        yield from ((effuser, Bonus(CHARISMA, points, when)) for when, points in PHEROMONES.items())
    for kind, when in ((Kind.CLAWS, ""), (Kind.ELECTROMAGNET, agreed.ON_METAL)):
        if limbs := implants.working(kind):
            yield limbs[0], Bonus(CLIMBING, -(-len(limbs) // 2), when)
