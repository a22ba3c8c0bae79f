"""Damage, fatigue, stun and death."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor

from characters.health.rules import house as settings
from characters.health.rules.hero import Heroism, heroism
from characters.stats.rules.profile import Profile
from core.dice.checks import Check, Result
from core.dice.modifiers import Explained, Modifier, Modifiers, nonzero
from core.dice.roller import Roller
from core.rulebook.house import HouseRules

CONSCIOUSNESS_TN = 7
BLEEDING_TN = 12
WORST_INJURY = 4
FAINTS_FROM = {"every_hit": Fraction(0), "half": Fraction(1, 2), "three_quarters": Fraction(3, 4)}
HARM_ROLLS = ("consciousness", "bleeding", "resistance")


@dataclass(frozen=True, slots=True)
class Condition:
    damage: int = 0
    fatigue: int = 0
    stunned: bool = False
    bleeding: bool = False
    unconscious: bool = False
    dead: bool = False
    edge_burned: int = 0

    @property
    def switches(self) -> dict[str, bool]:
        return {name: getattr(self, name) for name in ("stunned", "bleeding", "unconscious", "dead")}


@dataclass(frozen=True, slots=True)
class Resilience:
    """A trait that scales the harm that gets through armor."""

    name: str
    damage: Fraction
    fatigue: Fraction


RESILIENCE = {
    "toughness": Resilience("Toughness", Fraction(3, 4), Fraction(1, 2)),
    "glass-jaw": Resilience("Glass Jaw", Fraction(3, 2), Fraction(2)),
}


@dataclass(frozen=True, slots=True)
class Health:
    """A body and the state it is in: all that the wound rules need of a person, or of any other creature."""

    body: int
    will: int
    will_link: int
    edge: int
    house: HouseRules
    condition: Condition
    resilience: Resilience | None = None
    pain_resistant: bool = False
    fit: bool = False
    hero: Heroism = Heroism()

    @property
    def why_damage_capacity(self) -> Explained:
        return Explained(
            (Modifier(f"{self.hero.hit_points + 1} × BOD {self.body}", (self.hero.hit_points + 1) * self.body),)
        )

    @property
    def why_fatigue_capacity(self) -> Explained:
        return Explained((Modifier(f"{self.hero.fatigue + 1} × WIL {self.will}", (self.hero.fatigue + 1) * self.will),))

    @property
    def damage_capacity(self) -> int:
        return self.why_damage_capacity.value

    @property
    def fatigue_capacity(self) -> int:
        return self.why_fatigue_capacity.value

    @property
    def edge_left(self) -> int:
        return max(0, self.edge - self.condition.edge_burned)

    @property
    def injury_modifier(self) -> int:
        quarters = Fraction(WORST_INJURY * self.condition.damage, max(1, self.damage_capacity))
        steps = ceil(quarters) if self.house[settings.INJURY_ROUNDS_UP] else floor(quarters)
        return -max(0, min(steps, WORST_INJURY) - self.pain_resistant)

    @property
    def fatigue_modifier(self) -> int:
        return -max(0, self.condition.fatigue - self.hero.fatigue_tolerance * self.will)

    @property
    def penalties(self) -> Modifiers:
        """They apply to every check."""
        return nonzero(Modifier("Injury", self.injury_modifier), Modifier("Fatigue", self.fatigue_modifier))

    @property
    def dying(self) -> bool:
        return self.condition.damage >= max(1, self.damage_capacity) and not self.condition.dead

    @property
    def down(self) -> bool:
        return self.condition.dead or self.dying or self.condition.unconscious

    @property
    def states(self) -> tuple[str, ...]:
        """What an onlooker can see."""
        now = self.condition
        if now.dead:
            return ("Dead",)
        seen = {
            "Dying": self.dying,
            "Unconscious": now.unconscious and not self.dying,
            "Bleeding": now.bleeding,
            "Stunned": now.stunned and not self.down,
        }
        return tuple(state for state, present in seen.items() if present)

    @property
    def recovery(self) -> int:
        """Fatigue shed in a minute of rest, or by a Complex action in a fight."""
        return (2 * self.hero.fatigue_recovery - 1) * self.body + 2 * self.fit

    @property
    def bleeding_rate(self) -> int:
        """Points of damage in each end phase."""
        return 0 if self.condition.dead else int(self.condition.bleeding)

    def now(self, **changes: int | bool) -> "Health":
        return replace(self, condition=replace(self.condition, **changes))  # type: ignore[arg-type]


def health_of(profile: Profile, condition: Condition, *, npc: bool = False) -> Health:
    return Health(
        body=profile.score("BOD"),
        will=profile.score("WIL"),
        will_link=profile.attributes["WIL"].link,
        edge=profile.score("EDG"),
        house=profile.house,
        condition=condition,
        resilience=next((effect for key, effect in RESILIENCE.items() if profile.has(key)), None),
        pain_resistant=profile.has("pain-resistance"),
        fit=profile.has("fit"),
        hero=heroism(profile.house, npc=npc),
    )


@dataclass(frozen=True, slots=True)
class Harm:
    after: Health
    damage: int = 0
    fatigue: int = 0
    terms: Modifiers = ()  # how traits changed the amount
    checks: tuple[Result, ...] = ()


def strain(health: Health, *, damage: int = 0, fatigue: int = 0, spares_life: bool = False) -> Harm:
    """Add harm that no trait changes and that asks for no checks. Fatigue past its capacity becomes damage."""
    before, capacity = health.condition, health.fatigue_capacity
    taken = min(fatigue, max(0, capacity - before.fatigue))
    damage += fatigue - taken
    if spares_life:
        damage = min(damage, max(0, health.damage_capacity - 1 - before.damage))
    exhausted = fatigue > 0 and before.fatigue + taken >= capacity
    total = before.damage + damage
    lethal_at = {"at_capacity": health.damage_capacity, "above_capacity": health.damage_capacity + 1}
    killed = damage > 0 and total >= lethal_at.get(health.house[settings.DEATH], total + 1)
    after = health.now(
        damage=total,
        fatigue=before.fatigue + taken,
        unconscious=before.unconscious or exhausted,
        dead=before.dead or killed,
    )
    return Harm(after, damage, taken)


def suffer(health: Health, amount: int, roller: Roller, *, subduing: bool = False, spares_life: bool = False) -> Harm:
    """Take a hit that got `amount` through armor, and make the checks that it calls for."""
    if amount <= 0:
        return Harm(health)
    damage, fatigue = (0, amount) if subduing else (amount, 1)
    terms: Modifiers = ()
    if scale := health.resilience:
        damage, fatigue = ceil(damage * scale.damage), floor(fatigue * scale.fatigue + Fraction(1, 2))
        terms = nonzero(Modifier(scale.name, (fatigue if subduing else damage) - amount))
    harm = strain(health, damage=damage, fatigue=fatigue, spares_life=spares_life)
    after, checks = harm.after, []
    if not (after.pain_resistant and after.condition.damage < after.body):
        after = after.now(stunned=True)
    if damage and not after.down and _may_faint(after):
        checks.append(consciousness_check(after).roll(roller, "consciousness"))
        after = after.now(unconscious=not checks[-1].success)
    if damage >= max(1, ceil(Fraction(after.body, 2))) and not (after.condition.bleeding or after.condition.dead):
        checks.append(bleeding_check(after).roll(roller, "bleeding"))
        after = after.now(bleeding=not checks[-1].success)
    return Harm(after, harm.damage, harm.fatigue, terms, tuple(checks))


def consciousness_check(health: Health) -> Check:
    return Check("Consciousness", CONSCIOUSNESS_TN).plus(Modifier("WIL link", health.will_link), *health.penalties)


def bleeding_check(health: Health) -> Check:
    return Check("Bleeding", BLEEDING_TN, (Modifier("BOD", health.body),))


def rest(health: Health, minutes: int = 1) -> Health:
    return health.now(fatigue=max(0, health.condition.fatigue - minutes * health.recovery), stunned=False)


def _may_faint(health: Health) -> bool:
    lost = Fraction(health.condition.damage, max(1, health.damage_capacity))
    return lost >= FAINTS_FROM[health.house[settings.CONSCIOUSNESS]]
