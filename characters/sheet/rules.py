"""The computed sheet: a profile, a body and what it carries, and the numbers that need all three."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from characters.abilities.rules.book import Held
from characters.gear.rules import kit
from characters.gear.rules.book import Item, Weapon
from characters.gear.rules.built_in import BuiltIn, built_in
from characters.gear.rules.dress import class_of
from characters.gear.rules.kit import Possession
from characters.health.rules.anatomy import Effort, effort
from characters.health.rules.bodies import Body, body_of
from characters.health.rules.impairment import slowed
from characters.health.rules.vitality import Health
from characters.stats.rules import checks, refs
from characters.stats.rules.book import Tier
from characters.stats.rules.checks import Attempt
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implant_motion import in_kit
from characters.stats.rules.profile import Profile, Skill
from characters.stats.rules.refs import Ref, StatKind
from core.dice.checks import Check
from core.dice.modifiers import Explained, Modifier, Modifiers, explained, total
from core.errors import Invalid
from core.rulebook.names import slug

EDGE_BEFORE, EDGE_AFTER = 2, 1
RUNNING_M = 10
DERMAL_CAMOUFLAGE, BARE_KG = (0, 0, 6), 5
DIFFICULTIES = {"very easy": 3, "easy": 1, "average": 0, "difficult": -1, "very difficult": -3, "extreme": -5}


class Gait(StrEnum):
    WALK = "walk"
    RUN = "run"
    SPRINT = "sprint"
    EVADE = "evade"
    CRAWL = "crawl"
    CLIMB = "climb"
    SWIM = "swim"
    # Only creatures have these.
    FLY = "fly"
    CRUISE = "cruise"
    FLANK = "flank"
    SURGE = "surge"
    JUMP = "jump"  # on a suit's jets

    @property
    def counts_as(self) -> "Gait":
        return COUNTS_AS.get(self, self)


COUNTS_AS = {
    Gait.JUMP: Gait.RUN,
    Gait.FLY: Gait.RUN,
    Gait.CRUISE: Gait.WALK,
    Gait.FLANK: Gait.RUN,
    Gait.SURGE: Gait.SPRINT,
}
HUMAN_GAITS = tuple(gait for gait in Gait if gait not in COUNTS_AS)


@dataclass(frozen=True, slots=True)
class SkillLine:
    skill: Skill
    tier: Tier
    check: Check


@dataclass(frozen=True, slots=True)
class WeaponLine:
    held: Possession
    weapon: Weapon
    fresh_check: Check  # before the penalties that apply to every check
    check: Check
    built_in: BuiltIn | None = None  # for one that is part of the body, and so is no gear


@dataclass(frozen=True)
class Sheet:
    profile: Profile
    health: Health
    possessions: tuple[Possession, ...]
    abilities: tuple[Held, ...] = ()

    @cached_property
    def load(self) -> kit.Load:
        return kit.load_of(self.possessions, self.profile.score("STR"), self.profile.house)

    @cached_property
    def skills(self) -> tuple[SkillLine, ...]:
        return tuple(
            SkillLine(skill, checks.tier_of(self.profile, skill), self.check(Attempt(skill)))
            for skill in self.profile.skills
        )

    @cached_property
    def weapons(self) -> tuple[WeaponLine, ...]:
        """Equipped ones first."""
        lines = []
        for held in sorted(self.possessions, key=lambda each: (not each.equipped, each.stowed)):
            if weapon := held.item.weapon:
                fresh = self.fresh_attack(weapon.skill, held.item)
                lines.append(WeaponLine(held, weapon, fresh, fresh.plus(*self.health.penalties)))
        for own in built_in(self.profile):
            if weapon := own.held.item.weapon:
                fresh = self.fresh_attack(weapon.skill, own.held.item)
                lines.append(WeaponLine(own.held, weapon, fresh, fresh.plus(*self.health.penalties), own))
        return tuple(lines)

    @property
    def built_in_weapons(self) -> list[Possession]:
        return [own.held for own in built_in(self.profile)]

    @property
    def dermal_camouflage(self) -> tuple[int, ...]:
        """Its E/I/C ratings, or nothing while it is torn, covered or laden."""
        skin = self.profile.implants.first(Kind.CAMOUFLAGE)
        if skin is None or skin.is_broken or self.load.mass > BARE_KG:
            return ()
        worn = (each.item for each in self.possessions if each.equipped)
        return () if any(item.armor or class_of(item) for item in worn) else DERMAL_CAMOUFLAGE

    @property
    def stealth(self) -> tuple[int, ...]:
        """E/I/C ratings: the best of what is worn, or the skin's. Empty with none."""
        worn = [held.item.armor.stealth for held in self.worn_armor if held.item.armor and any(held.item.armor.stealth)]
        return tuple(map(max, zip(*worn, strict=True))) or self.dermal_camouflage

    @cached_property
    def worn_armor(self) -> tuple[Possession, ...]:
        return tuple(each for each in self.possessions if each.item.armor and each.equipped)

    @cached_property
    def body(self) -> Body:
        return body_of(self.profile, self.health, self.possessions)

    @property
    def initiative(self) -> Check:
        return checks.initiative(self.profile)

    @cached_property
    def movement(self) -> dict[Gait, Explained]:
        """Metres in a turn."""
        walk = explained(*(Modifier(key, self.profile.score(key)) for key in ("STR", "RFL")))
        metres = walk.value
        run = explained(Modifier("Walk", metres), Modifier("Running", RUNNING_M), self._level("running"))
        rates = {
            Gait.WALK: walk,
            Gait.RUN: run,
            Gait.SPRINT: explained(Modifier(f"Twice a run of {run.value}", 2 * run.value)),
            Gait.EVADE: run,
            Gait.CRAWL: explained(Modifier("A quarter of a walk, rounded up", -(-metres // 4))),
            Gait.CLIMB: self._skilled(Modifier("Half a walk, rounded up", -(-metres // 2)), "climbing"),
            Gait.SWIM: self._skilled(Modifier("Walk", metres), "swimming"),
        }
        rates = {gait: in_kit(rate, gait, self.profile.implants) for gait, rate in rates.items()}
        burden = self.load.burden
        return {
            gait: slowed(
                explained(*rate.terms, Modifier(burden.title, burden.slow(rate.value) - rate.value)),
                Gait.RUN if gait is Gait.EVADE else gait,
                self.health.injuries,
            )
            for gait, rate in rates.items()
        }

    def check(self, attempt: Attempt) -> Check:
        made = checks.check(self.profile, attempt)
        if attempt.skill and attempt.skill.kind.key == "perception":
            worn = (each.item for each in self.worn_armor)
            made = made.plus(*(Modifier(item.name, item.armor.perception) for item in worn if item.armor))
        return made.plus(*self.hindrances(attempt), *self.health.penalties)

    def fresh_attack(self, skill: Ref, item: Item | None = None, *, in_specialty: bool = False) -> Check:
        """With any injury to the arms that it needs, but before general penalties, range, cover and the like."""
        technical = (checks.WITH_TECHNOLOGY,) if item and item.rating and item.rating.tech > "A" else ()
        attempt = Attempt(self.profile.skill(skill), (), in_specialty, technical, in_combat=True)
        handling: Modifiers = ()
        if item and item.weapon:
            handling = (Modifier(item.name, item.weapon.attack_modifier - total(item.terms)), *item.terms)
        burden = self.load.burden
        hurt = self.hindrances(attempt, item)
        return checks.check(self.profile, attempt).plus(*handling, Modifier(burden.title, -burden), *hurt)

    def attempt(
        self,
        skill: str = "",
        attributes: Sequence[str] = (),
        *,
        specialty: bool = False,
        circumstances: Collection[str] = (),
    ) -> Attempt:
        """`skill` is a name, or the id of one of the sheet's skills."""
        if bool(skill) == bool(attributes):
            raise Invalid("Name either a skill, or one or two attributes.", field="skill")
        if attributes:
            keys = tuple(refs.attribute(name, "attributes").key for name in attributes)
            if len(set(keys)) < len(keys):
                raise Invalid(f"{keys[0]} is given twice.", field="attributes")
            return Attempt(attributes=keys, circumstances=circumstances)
        held = next((each for each in self.profile.skills if skill in (str(each.holding.id), each.name)), None)
        return Attempt(
            held or self.profile.skill(refs.skill(skill, "skill", self.profile.house)), (), specialty, circumstances
        )

    def effort_of(self, attempt: Attempt, item: Item | None = None) -> Effort:
        keys = links = attempt.attributes
        if skill := attempt.skill:
            subskill = f"{skill.kind.key}/{slug(skill.holding.ref.subject)}"
            keys, links = (skill.kind.key, subskill), checks.tier_of(self.profile, skill).links
        return effort(keys, links, self.health.main_hand, two_handed=bool(item and item.two_handed))

    def hindrances(self, attempt: Attempt, item: Item | None = None) -> Modifiers:
        return self.health.hindrances_on(self.effort_of(attempt, item)) if self.health.injuries else ()

    def _level(self, key: str) -> Modifier:
        skill = self.profile.skill(Ref(StatKind.SKILL, key))
        return Modifier(f"{skill.name} level", skill.level or 0)

    def _skilled(self, base: Modifier, key: str) -> Explained:
        if self.profile.skill(Ref(StatKind.SKILL, key)).level is None:
            return explained(base, Modifier("Untrained: halved, rounded down", base.value // 2 - base.value))
        return explained(base, self._level(key))


def burn_edge(health: Health, points: int, field: str = "edge") -> Health:
    if points > health.edge_left:
        raise Invalid(f"That takes {points} Edge, and {health.edge_left} is left.", field=field)
    return health.now(edge_burned=health.condition.edge_burned + points)


def edge_before(points: int) -> Modifier:
    return Modifier(f"{points} Edge burned", EDGE_BEFORE * points)


def edge_after(points: int) -> Modifier:
    return Modifier(f"{points} Edge burned after the roll", EDGE_AFTER * points)
