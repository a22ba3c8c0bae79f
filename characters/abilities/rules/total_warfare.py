"""The bridge to the board game: a character's ratings there, and what its hits do to them."""

from dataclasses import dataclass

from characters.abilities.rules.book import DATA
from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.blows import Blow
from characters.stats.rules import checks, refs
from characters.stats.rules.profile import Profile
from characters.stats.rules.refs import Ref
from core.dice.modifiers import Explained, Modifier, explained
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class UnitKind:
    name: str
    gunnery: Ref
    piloting: Ref | None
    only_if_piloted: bool  # it shares its gunnery with a commoner kind


@dataclass(frozen=True, slots=True)
class Rating:
    unit: UnitKind
    gunnery: Explained | None  # None for a skill that is untrained
    piloting: Explained | None

    @property
    def legend(self) -> str:
        return f"Gunnery/{self.unit.piloting.base_name}" if self.unit.piloting else "Gunnery"

    @property
    def pair(self) -> str:
        halves = (self.gunnery, self.piloting) if self.unit.piloting else (self.gunnery,)
        return "/".join(str(half.value) if half else "–" for half in halves)


@dataclass(frozen=True, slots=True)
class CrewHit:
    key: str
    name: str
    damage: Damage
    ignores_armor: bool

    @property
    def blow(self) -> Blow:
        """What passes every armor is heat or feedback, which strikes no one place."""
        return Blow(self.damage, ignores_armor=self.ignores_armor, ambient=self.ignores_armor)


def _unit(row: Row) -> UnitKind:
    piloting = refs.skill(row["piloting"]) if row["piloting"] else None
    return UnitKind(row["name"], refs.skill(row["gunnery"]), piloting, row.flag("only_if_piloted"))


def _crew_hit(row: Row) -> CrewHit:
    damage = Damage(row.integer("ap"), DamageType(row["type"]), row.integer("bd"), row["flags"])
    return CrewHit(row["key"], row["name"], damage, row.flag("ignores_armor"))


UNITS = read_table(DATA / "units.csv", _unit)
CREW_HITS = Catalogue("crew hit", read_table(DATA / "crew_hits.csv", _crew_hit))


def ratings(profile: Profile) -> tuple[Rating, ...]:
    """One for each kind of unit that the character is trained to fire or to steer. Lower is better."""
    found = (Rating(unit, _rating(profile, unit.gunnery), _rating(profile, unit.piloting)) for unit in UNITS)
    return tuple(each for each in found if each.piloting or (each.gunnery and not each.unit.only_if_piloted))


def _rating(profile: Profile, ref: Ref | None) -> Explained | None:
    """The skill's target number less its level. Link modifiers do not count."""
    skill = next((each for each in profile.skills if each.holding.ref == ref), None)
    if skill is None or skill.level is None:
        return None
    usual, tn = skill.kind.basic.tn, checks.check(profile, checks.Attempt(skill)).tn
    return explained(
        Modifier(f"{skill.name} TN", usual),
        Modifier("Field Aptitude", tn - usual),
        Modifier(f"Level {skill.level}", -skill.level),
        Modifier("Never below 0", max(0, skill.level - tn)),
    )
