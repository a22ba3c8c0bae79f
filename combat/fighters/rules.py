"""The one value that personal combat works on.

The combat rules know nothing of sheets. Anything that can be turned into a `Fighter` can fight.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from uuid import UUID

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.wounds import Health
from characters.sheet.rules import Gait, Sheet, WeaponLine
from characters.stats.rules import checks, refs
from characters.stats.rules.checks import Attempt
from core.dice.checks import Check

MARTIAL_ARTS = refs.skill("Martial Arts")
MEDTECH = refs.skill("MedTech")
CAREFUL_AIM = 3


@dataclass(frozen=True, slots=True)
class Arm:
    """A way to attack. Its checks leave out wounds, which change from blow to blow."""

    id: UUID | None
    name: str
    damage: Damage
    melee: bool
    check: Check
    specialty: str = ""
    specialty_check: Check | None = None
    ranges: tuple[int, ...] = ()
    shots_left: int | None = None
    capacity: int = 0
    spare: int = 0
    in_hand: bool = True
    tags: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return str(self.id or self.name)

    @property
    def empty(self) -> bool:
        return self.shots_left == 0


@dataclass(frozen=True, slots=True)
class Plate:
    """One piece of protection."""

    id: UUID | None
    name: str
    bar: tuple[int, ...]
    coverage: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Stance:
    """How it has moved this turn."""

    gait: Gait | None = None
    moved_m: int = 0
    prone: bool = False


@dataclass(frozen=True, slots=True)
class Fighter:
    name: str
    health: Health
    strength: int
    reflexes: int
    initiative: Check
    arms: tuple[Arm, ...]
    armor: tuple[Plate, ...]
    movement: Mapping[Gait, int]
    first_aid: Check
    stance: Stance
    evasion: int = 0
    aim_limit: int = CAREFUL_AIM
    ambidextrous: bool = False
    combat_sense: bool = False

    @property
    def is_bleeding(self) -> bool:
        return self.health.condition.bleeding and not self.health.condition.dead

    def new_states(self, after: Health) -> list[str]:
        return [state.lower() for state in after.states if state not in self.health.states]


def from_sheet(name: str, sheet: Sheet, stance: Stance) -> Fighter:
    profile = sheet.profile
    unarmed = Arm(None, "Unarmed", Damage(0, DamageType.MELEE, 0), True, sheet.fresh_attack(MARTIAL_ARTS))
    if specialty := profile.skill(MARTIAL_ARTS).holding.specialty:
        special = sheet.fresh_attack(MARTIAL_ARTS, in_specialty=True)
        unarmed = replace(unarmed, specialty=specialty, specialty_check=special)
    worn = ((held, held.item.armor) for held in sheet.worn_armor)
    return Fighter(
        name=name,
        health=sheet.health,
        strength=profile.score("STR"),
        reflexes=profile.score("RFL"),
        initiative=sheet.initiative,
        arms=(*(_arm(sheet, line) for line in sheet.weapons if not line.held.stowed), unarmed),
        armor=tuple(Plate(held.id, held.name, held.bar or (), armor.coverage) for held, armor in worn if armor),
        movement={gait: rate.value for gait, rate in sheet.movement.items()},
        first_aid=checks.check(profile, Attempt(profile.skill(MEDTECH), in_combat=True)),
        stance=stance,
        evasion=max((skill.level or 0 for skill in profile.skills if skill.kind.key == "acrobatics"), default=0),
        aim_limit=CAREFUL_AIM + profile.has("patient") - profile.has("impatient"),
        ambidextrous=profile.has("ambidextrous"),
        combat_sense=profile.has("combat-sense"),
    )


def _arm(sheet: Sheet, line: WeaponLine) -> Arm:
    held, weapon = line.held, line.weapon
    specialty = sheet.profile.skill(weapon.skill).holding.specialty
    return Arm(
        id=held.id,
        name=held.name,
        damage=weapon.damage,
        melee=weapon.is_melee,
        check=line.fresh_check,
        specialty=specialty,
        specialty_check=sheet.fresh_attack(weapon.skill, held.item, in_specialty=True) if specialty else None,
        ranges=held.ranges,
        shots_left=held.shots_left,
        capacity=held.capacity,
        spare=held.spare,
        in_hand=held.equipped,
        tags=held.item.tags,
    )
