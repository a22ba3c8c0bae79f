"""How often things need service, with what skill, and what a lapse or a repair does to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from pathlib import Path
from uuid import UUID

from characters.gear.rules.book import Item
from characters.gear.rules.failures import UNUSABLE, Fault
from characters.gear.rules.handling import skills_for
from characters.gear.rules.house import ARMOR_WEAR
from characters.gear.rules.kit import Possession
from characters.gear.rules.lapses import MOST_LAPSES, Sort, counted, neglected, sort_of
from characters.stats.rules import refs
from characters.stats.rules.implants import Implant
from characters.stats.rules.refs import Ref, StatKind
from characters.workshop.rules.house import NO_KIT, SURROUNDINGS
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.places.rules import Conditions, Protection
from core.rulebook.house import HouseRules
from core.rulebook.tables import Row, read_table

YEAR = 365
PROSTHETIC_PACE = {"ordinary": 1, "harsh": 2, "caustic": 4}
LAST_MECHANICAL_TYPE, CLONED_TYPE = 2, 6
ANY_WEAPON_KIT = "maintenance kit"  # a tag, for homebrew


class Chore(StrEnum):
    SERVICE = "service"
    REPAIR = "repair"


@dataclass(frozen=True, slots=True)
class Regimen:
    days: Mapping[str, int]  # between services, by surroundings
    skills: Mapping[Chore, tuple[Ref, ...]]  # any one will do
    kits: tuple[str, ...] = ()  # the same; empty if none is needed


def _regimen(row: Row) -> tuple[Sort, Regimen]:
    days = {place: row.integer(place) for place in SURROUNDINGS.options}
    skills = {chore: tuple(map(refs.skill, row.split(f"{chore}_skills"))) for chore in Chore}
    return Sort(row["sort"]), Regimen(days, skills, row.split("kits"))


REGIMENS = dict(read_table(Path(__file__).parent.parent / "data" / "regimens.csv", _regimen))


def regimen_of(item: Item, sort: Sort) -> Regimen:
    """The skill that uses a thing can also service it."""
    usual, kits = REGIMENS[sort], REGIMENS[sort].kits
    own = (item.weapon.skill,) if item.weapon else tuple(Ref(StatKind.SKILL, each.key) for each in skills_for(item))
    if item.weapon and sort in (Sort.GUN, Sort.CREWED):
        kits += ("slug-thrower-kit" if item.weapon.shots else "energy-weapon-kit",)
    return Regimen(usual.days, {**usual.skills, Chore.SERVICE: (*usual.skills[Chore.SERVICE], *own)}, kits)


def prosthetic_regimen(type_number: int) -> Regimen:
    days = {place: YEAR // (type_number * pace) for place, pace in PROSTHETIC_PACE.items()}
    trade = "Mechanical" if type_number <= LAST_MECHANICAL_TYPE else "Cybernetics"
    return Regimen(days, dict.fromkeys(Chore, (refs.skill(f"Technician/{trade}"), refs.skill("MedTech"))))


@dataclass(frozen=True, slots=True)
class Charge:
    """An item or a prosthetic that needs keeping up."""

    id: UUID  # of the gear, or of the prosthetic's trait
    name: str
    regimen: Regimen
    fails_at: int = MOST_LAPSES  # the count of lapses at which it stops working
    lapses: int = 0
    cycle_from: date | None = None
    in_use: bool = True  # what is put away does not run down
    fault: str = ""
    is_weapon: bool = False
    is_prosthetic: bool = False
    bar: tuple[int, ...] = ()  # of armor, before its wear
    wear: tuple[int, ...] = ()

    @property
    def bar_left(self) -> tuple[int, ...]:
        return tuple(max(0, full - lost) for full, lost in zip(self.bar, self.wear, strict=True))

    @property
    def is_spent(self) -> bool:
        """Past the point where neglect can do more."""
        return not any(self.bar_left) if self.bar else self.lapses >= self.fails_at or self.fault == Fault.DESTROYED

    @property
    def state(self) -> str:
        """Empty for one in good order."""
        if self.bar:
            return f"worn to {'/'.join(map(str, self.bar_left))}" if any(self.wear) else ""
        lapses = counted(self.lapses) if self.lapses else ""
        return ", ".join(filter(None, (self.fault, lapses, UNUSABLE if self.lapses >= self.fails_at else "")))

    @property
    def needs_service(self) -> bool:
        return not self.obstacle(Chore.SERVICE)

    @property
    def needs_repair(self) -> bool:
        return not self.obstacle(Chore.REPAIR)

    def obstacle(self, chore: Chore) -> str:
        """Why it cannot be done, to follow the name. Empty if it can."""
        if self.is_spent and self.is_weapon:
            return "is beyond repair"
        if chore is Chore.SERVICE:
            return "is too far gone for service to help" if self.is_spent else ""
        if self.bar:
            return "is mended with patches, which take no check"
        return "" if self.lapses or self.fault else "needs no repair"

    def terms(self, chore: Chore, has_kit: bool, house: HouseRules) -> Modifiers:
        lapses = Modifier(counted(self.lapses), -self.lapses * (chore is Chore.REPAIR))
        return nonzero(lapses, Modifier("No kit at hand", 0 if has_kit else -house[NO_KIT]))

    def has_kit(self, possessions: Iterable[Possession]) -> bool:
        at_hand = (held.item for held in possessions if held.quantity and UNUSABLE not in held.item.tags)
        kits = self.regimen.kits
        return not kits or any(item.key in kits or ANY_WEAPON_KIT in item.tags for item in at_hand)

    def counted_from(self, today: date, surroundings: str) -> date:
        """A cycle that the calendar did not see end, as for something that was put away, begins anew."""
        began, days = self.cycle_from, self.regimen.days[surroundings]
        return began if began and 0 <= (today - began).days < days else today

    def due(self, today: date, surroundings: str) -> date:
        return self.counted_from(today, surroundings) + timedelta(self.regimen.days[surroundings])

    def after(self, chore: Chore, success: bool, today: date | None, house: HouseRules) -> "Charge":
        """A service that is missed is one that failed. A repair that fails does no harm."""
        if chore is Chore.REPAIR:
            return replace(self, lapses=0, fault="", cycle_from=today) if success else self
        return replace(self if success else self._lapsed(house), cycle_from=today)

    def _lapsed(self, house: HouseRules) -> "Charge":
        """No rating was struck, so where a hit wears only one, neglect wears the best."""
        if not self.bar:
            return replace(self, lapses=self.lapses + 1)
        left, every = self.bar_left, house[ARMOR_WEAR] == "all"
        best = left.index(max(left))
        return replace(self, wear=tuple(lost + (every or place == best) for place, lost in enumerate(self.wear)))


def lapses_to_fail(item: Item, house: HouseRules) -> int:
    counts = range(1, MOST_LAPSES)
    return next((count for count in counts if UNUSABLE in neglected(item, count, house).tags), MOST_LAPSES)


def item_charge(gear_id: UUID, item: Item, house: HouseRules) -> Charge | None:
    """For an item as its makers left it."""
    if not (sort := sort_of(item)):
        return None
    charge = Charge(gear_id, item.name, regimen_of(item, sort), is_weapon=bool(item.weapon))
    return replace(charge, bar=item.armor.bar) if item.armor else replace(charge, fails_at=lapses_to_fail(item, house))


def prosthetic_charge(implant: Implant) -> Charge | None:
    """What is inside the body comes to no harm from neglect, and a cloned limb is flesh."""
    number, fitting = implant.full_grade, implant.fitting
    if not (implant.id and implant.is_external and 0 < number < CLONED_TYPE):
        return None
    regimen = prosthetic_regimen(number)
    return Charge(
        implant.id, implant.name, regimen, number, fitting.lapses, in_use=not fitting.detached, is_prosthetic=True
    )


def surroundings_on(world: Conditions | None, house: HouseRules) -> str:
    """The worse of what the world does to gear and what the campaign's house rule says."""
    found = house[SURROUNDINGS]
    if world is None or found == "caustic":
        return found
    if world.needs is Protection.OWN_AIR:
        return "caustic"
    return "harsh" if world.needs or world.is_hot(house) or world.is_cold(house) else found
