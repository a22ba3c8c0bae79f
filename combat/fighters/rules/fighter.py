"""The one value that personal combat works on.

The combat rules know nothing of sheets. Anything that can be turned into a `Fighter` can fight.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from uuid import UUID

from characters.abilities.rules.effects import specialist_weapons
from characters.gear.rules.book import Damage, DamageType, Item
from characters.gear.rules.built_in import BuiltIn
from characters.gear.rules.effects import is_at_work
from characters.gear.rules.failures import HARMLESS, UNUSABLE
from characters.gear.rules.house import NIGHT_VISION
from characters.gear.rules.kit import Possession
from characters.gear.rules.specials import Specials, specials_of
from characters.health.rules.anatomy import Effort
from characters.health.rules.bodies import Balance, Body
from characters.health.rules.edge_saves import save_check
from characters.health.rules.vitality import Health
from characters.protomechs.rules.frames import Chassis
from characters.sheet.rules import Gait, Sheet, WeaponLine
from characters.stats.rules import checks, refs
from characters.stats.rules.agreed import IN_A_QUAD, IN_DARKNESS, PLUGGED_IN, SUBMERGED
from characters.stats.rules.checks import Attempt
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import Implants
from characters.stats.rules.profile import Profile, Skill
from characters.suits.rules.suit import Battlesuit
from combat.fighters.rules.cockpits import ABOARD, Cockpit
from combat.fighters.rules.hardiness import CLIMATE_TRAITS, protection_of
from combat.fighters.rules.paces import Pace
from combat.fighters.rules.stance import MOUNTED, Stance
from core.dice.checks import Check
from core.dice.modifiers import Modifiers
from core.places.rules import Protection
from creatures.blocks.rules.block import Block, Form

MARTIAL_ARTS = refs.skill("Martial Arts")
MEDTECH = refs.skill("MedTech")
RIDING = refs.skill("Animal Handling/Riding")
SKILLED_GAITS = {Gait.CLIMB: refs.skill("Climbing"), Gait.SWIM: refs.skill("Swimming")}
CAREFUL_AIM = 3
PLUGGED = "plugged in"  # the key of a status
MYOMER_HARM = {Kind.TRIPLE_STRENGTH: 4, Kind.MYOMER: 3}


@dataclass(frozen=True, slots=True)
class Arm:
    """A way to attack. Its checks hold the injuries of the main hand, but not the penalties on every check."""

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
    level: int | None = None  # of its skill
    item: Item | None = None
    effort: Effort | None = None
    built_in: BuiltIn | None = None  # it is no gear, so it has no id
    fitting_id: UUID | None = None  # of a weapon that is built into a suit
    held: Possession | None = None

    @property
    def key(self) -> str:
        return str(self.id or self.name)

    @property
    def specials(self) -> Specials:
        return specials_of(self.tags)

    @property
    def empty(self) -> bool:
        return self.shots_left == 0

    @property
    def can_reload(self) -> bool:
        """A full magazine behind a flat pack gains nothing by it."""
        return bool(self.spare) and (self.held.loaded if self.held else self.shots_left or 0) < self.capacity

    @property
    def unusable(self) -> bool:
        return UNUSABLE in self.tags

    def counting(self, bonus: Modifiers) -> Modifiers:
        """No margin or strength gives bite to a weapon that has had it all traded away."""
        return () if HARMLESS in self.tags else bonus

    def in_off_hand(self, health: Health) -> "Arm":
        """With the injuries of the other arm in place of the main one's."""
        if not (self.effort and health.injuries):
            return self
        main, other = health.hindrances_on(self.effort), health.hindrances_on(self.effort.mirrored)

        def swapped(check: Check) -> Check:
            return replace(check, modifiers=tuple(each for each in check.modifiers if each not in main)).plus(*other)

        special = self.specialty_check and swapped(self.specialty_check)
        return replace(self, check=swapped(self.check), specialty_check=special)


@dataclass(frozen=True, slots=True)
class Fighter:
    name: str
    body: Body
    strength: int
    reflexes: int
    dexterity: int
    initiative: Check
    arms: tuple[Arm, ...]
    movement: Mapping[Gait, int]
    first_aid: Check
    edge_save: Check
    stance: Stance
    id: UUID | None = None
    size: int = 0  # as a modifier on attacks at it
    evasion: int = 0
    aim_limit: int = CAREFUL_AIM
    ambidextrous: bool = False
    combat_sense: bool = False
    unlucky: bool = False
    resists_poison: bool = False
    protection: Protection = Protection.NONE  # against the air, of its gear and implants
    climate_traits: frozenset[str] = frozenset()
    quick_draw: bool = False
    flash_av: int = 0
    night_vision: int = 0  # the darkness that its gear sees through
    myomer_harm: int = 0  # what a catalytic round adds against its implants
    command: int = 0  # what it adds to the initiative of a squad that it leads
    patience: Modifiers = ()  # on the checks of Complex actions
    riding: Balance | None = None  # None unless trained to ride or drive
    beast_riding: Balance | None = None  # the same, where Driving is of no use
    mount: "Fighter | None" = None  # the creature that it rides, if that is in the fight
    cockpit: Cockpit | None = None  # of the ProtoMech that they have, whether or not they are in it
    untrained_gaits: frozenset[Gait] = frozenset()
    stealth: tuple[int, ...] = ()  # E/I/C, of armor or an implant
    suit: Battlesuit | None = None  # the battle armor that it wears
    suit_trained: bool = False
    abilities: frozenset[str] = frozenset()  # keys
    specialist_weapons: frozenset[str] = frozenset()
    nature: Block | None = None  # of a creature
    paces: Mapping[Gait, Pace] = field(default_factory=dict)  # the gaits that a creature has, with their reasons

    @property
    def health(self) -> Health:
        return self.body.health

    @property
    def implants(self) -> Implants:
        return self.body.implants

    @property
    def carrier(self) -> "Fighter":
        """Whose legs, wings or fins move it."""
        return self.mount or self

    @property
    def piloted(self) -> Cockpit | None:
        """The ProtoMech that they are in."""
        return self.cockpit if self.cockpit and self.stance.status(ABOARD) else None

    @property
    def is_enclosed(self) -> bool:
        return bool(self.suit or self.piloted)

    @property
    def is_sealed(self) -> bool:
        """Nothing outside reaches their skin or their lungs."""
        return bool(self.piloted or (self.suit and self.suit.turns_of_air is None))

    @property
    def is_plugged_in(self) -> bool:
        return self.implants.has(Kind.VDNI) and self.is_enclosed and self.stance.status(PLUGGED) is not None

    @property
    def circumstances(self) -> dict[str, bool]:
        """Those that a fight knows, so that nobody has to say whether they hold."""
        return {
            IN_DARKNESS: self.stance.darkness > 0,
            SUBMERGED: self.stance.elevation_m < 0,
            PLUGGED_IN: self.is_plugged_in,
            IN_A_QUAD: self.piloted is not None and self.piloted.frame.chassis is Chassis.QUAD,
        }

    def astride(self, mount: "Fighter") -> "Fighter":
        return replace(self, mount=mount, riding=self.beast_riding)

    @property
    def exposed(self) -> Body:
        """As a blow finds it. A rider keeps their seat by skill, and a status bears on that as on any check."""
        balance = self.riding if self.riding and self.stance.status(MOUNTED) else self.body.balance
        check, grip = (each.plus(*self.stance.modifiers) for each in (balance.check, self.body.grip))
        afloat = self.is_aloft or self.stance.elevation_m < 0
        return replace(self.body, balance=replace(balance, check=check), grip=grip, afloat=afloat)

    @property
    def penalties(self) -> Modifiers:
        """They apply to every check in the fight."""
        return (*self.health.penalties, *self.stance.modifiers)

    @property
    def inert(self) -> bool:
        """A plant that neither walks nor hunts, or someone in a suit with no power."""
        if self.suit:
            return not self.suit.running
        nature = self.nature
        return nature is not None and nature.form is Form.PLANT and not (nature.speeds.walk or nature.special)

    @property
    def is_aloft(self) -> bool:
        """On its own wings. Anyone else who is high up has something to stand on."""
        return self.stance.elevation_m > 0 and Gait.FLY in self.paces

    @property
    def running_gait(self) -> Gait:
        """Its run, or what stands for one in the air or the water."""
        if Gait.FLY in self.paces and (self.is_aloft or not self.movement[Gait.RUN]):
            return Gait.FLY
        swims = Gait.FLANK in self.paces and (self.stance.elevation_m < 0 or not self.movement[Gait.RUN])
        return Gait.FLANK if swims else Gait.RUN

    @property
    def is_bleeding(self) -> bool:
        return self.health.bleeding_rate > 0

    def new_states(self, after: Health) -> list[str]:
        return [state.lower() for state in after.states if state not in self.health.states]


def from_sheet(name: str, sheet: Sheet, stance: Stance, combatant_id: UUID | None = None) -> Fighter:
    profile = sheet.profile
    unarmed = Arm(None, "Unarmed", Damage(0, DamageType.MELEE, 0), True, sheet.fresh_attack(MARTIAL_ARTS))
    if specialty := profile.skill(MARTIAL_ARTS).holding.specialty:
        special = sheet.fresh_attack(MARTIAL_ARTS, in_specialty=True)
        unarmed = replace(unarmed, specialty=specialty, specialty_check=special)
    fists, medtech = Attempt(profile.skill(MARTIAL_ARTS)), Attempt(profile.skill(MEDTECH), in_combat=True)
    unarmed = replace(unarmed, level=profile.skill(MARTIAL_ARTS).level, effort=sheet.effort_of(fists))
    mounts = (skill for skill in profile.skills if skill.level is not None and _is_riding(skill))
    attempts = {skill.holding.ref: Attempt(skill, in_combat=True) for skill in mounts}
    rides = {ref: Balance(checks.check(profile, each), sheet.effort_of(each)) for ref, each in attempts.items()}
    worn = [specials_of(held.item.tags) for held in sheet.possessions if is_at_work(held)]
    return Fighter(
        name=name,
        id=combatant_id,
        body=sheet.body,
        dexterity=profile.score("DEX"),
        edge_save=save_check(profile),
        strength=profile.score("STR"),
        reflexes=profile.score("RFL"),
        initiative=sheet.initiative,
        arms=(*(_arm(sheet, line) for line in sheet.weapons if not line.held.stowed), unarmed),
        movement={gait: rate.value for gait, rate in sheet.movement.items()},
        first_aid=checks.check(profile, medtech).plus(*sheet.hindrances(medtech)),
        stance=stance,
        stealth=sheet.stealth,
        evasion=_best_level(profile, "acrobatics"),
        quick_draw=any(
            each.kind.key == "prestidigitation" and checks.has_mastered(profile, each) for each in profile.skills
        ),
        command=_best_level(profile, "tactics") + _best_level(profile, "leadership"),
        patience=checks.on_complex_actions(profile),
        riding=max(rides.values(), key=lambda ride: ride.check.chance, default=None),
        beast_riding=next((ride for ref, ride in rides.items() if ref.same(RIDING)), None),
        untrained_gaits=frozenset(gait for gait, skill in SKILLED_GAITS.items() if profile.skill(skill).level is None),
        aim_limit=CAREFUL_AIM + profile.has("patient") - profile.has("impatient"),
        ambidextrous=profile.has("ambidextrous"),
        flash_av=max((profile.implants.flash_av, *(each.flash_av for each in worn))),
        night_vision=profile.house[NIGHT_VISION] * any(each.night_vision for each in worn),
        myomer_harm=next((harm for kind, harm in MYOMER_HARM.items() if profile.implants.has(kind)), 0),
        abilities=frozenset(held.kind.key for held in sheet.abilities),
        specialist_weapons=specialist_weapons(sheet.abilities),
        protection=protection_of(sheet),
        climate_traits=frozenset(filter(profile.has, CLIMATE_TRAITS)),
        unlucky=profile.has("unlucky"),
        resists_poison=profile.has("poison-resistance"),
        combat_sense=profile.has("combat-sense"),
    )


def _best_level(profile: Profile, key: str) -> int:
    return max((skill.level or 0 for skill in profile.skills if skill.kind.key == key), default=0)


def _is_riding(skill: Skill) -> bool:
    return skill.kind.key == "driving" or skill.holding.ref.same(RIDING)


def _arm(sheet: Sheet, line: WeaponLine) -> Arm:
    held, weapon = line.held, line.weapon
    specialty = sheet.profile.skill(weapon.skill).holding.specialty
    return Arm(
        id=None if line.built_in else held.id,
        built_in=line.built_in,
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
        level=sheet.profile.skill(weapon.skill).level,
        item=held.item,
        held=held,
        effort=sheet.effort_of(Attempt(sheet.profile.skill(weapon.skill)), held.item),
    )
