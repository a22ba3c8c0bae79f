"""A body, the state that it is in, and the numbers that follow."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor, prod

from characters.health.rules import house as settings
from characters.health.rules.ailments import Mark
from characters.health.rules.anatomy import Effort, Side, effort
from characters.health.rules.hero import STANDARD_PLAY, Heroism, heroism
from characters.health.rules.impairment import weakened
from characters.health.rules.injuries import Injuries
from characters.health.rules.notes import Note, Zone, zones_of
from characters.health.rules.swarms import Swarm
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implant_effects import resists_pain_anyway
from characters.stats.rules.profile import Profile
from core.dice.checks import Check
from core.dice.modifiers import Explained, Modifier, Modifiers, explained, nonzero, total
from core.rulebook.house import HouseRules

BODY_TN = 12
WORST_INJURY = 4


@dataclass(frozen=True, slots=True)
class Condition:
    damage: int = 0
    fatigue: int = 0
    stunned: bool = False
    bleeding: bool = False
    unconscious: bool = False
    dead: bool = False
    edge_burned: int = 0
    dressed: bool = False  # since the last wound, as is `operated`
    operated: bool = False
    days_rested: int = 0  # towards the next week of healing
    left_handed: bool = False
    rage_spent: bool = False  # from the end of a Blood Rage until all its fatigue is gone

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
    hero: Heroism = STANDARD_PLAY
    injuries: Injuries = ()
    creature: bool = False
    heedless: bool = False  # for now, nothing short of death tells on it
    swarm: Swarm | None = None
    numbed: bool = False  # by a pain shunt
    painless: bool = False  # by a pain shunt on top of Pain Resistance
    decay: int = 0  # permanent fatigue

    @property
    def frail(self) -> bool:
        """Any hit kills it, even one that only tires."""
        return self.creature and not self.damage_capacity

    @property
    def mindless(self) -> bool:
        """Such as a plant. It does not tire, reel, faint or bleed."""
        return self.creature and not self.will

    @property
    def present_body(self) -> int:
        return weakened(self.body, self.injuries)

    @property
    def present_will(self) -> int:
        return weakened(self.will, self.injuries)

    @property
    def why_damage_capacity(self) -> Explained:
        return self.swarm.why_capacity if self.swarm else self._capacity("BOD", self.body, self.hero.hit_points)

    @property
    def why_fatigue_capacity(self) -> Explained:
        full = self._capacity("WIL", self.will, self.hero.fatigue)
        return Explained((*full.terms, *nonzero(Modifier("Permanent fatigue", -min(self.decay, full.value)))))

    @property
    def damage_capacity(self) -> int:
        return self.swarm.why_capacity.value if self.swarm else self._points(self.body, self.hero.hit_points)

    @property
    def fatigue_capacity(self) -> int:
        return max(0, self._points(self.will, self.hero.fatigue) - self.decay)

    @property
    def insects_left(self) -> int | None:
        return self.swarm.left(self.condition.damage) if self.swarm else None

    @property
    def edge_left(self) -> int:
        return max(0, self.edge - self.condition.edge_burned)

    @property
    def injury_modifier(self) -> int:
        return -self._felt(self._pain - self.strength_of("medipack"))

    @property
    def tireless_up_to(self) -> int:
        return self.hero.fatigue_tolerance * self.present_will

    @property
    def fatigue_modifier(self) -> int:
        return -self._felt(self.condition.fatigue + self.decay - self.tireless_up_to)

    @property
    def full_penalties(self) -> Modifiers:
        injury = Modifier("Injury, eased" if self.strength_of("medipack") else "Injury", self.injury_modifier)
        return (*nonzero(injury), *self._weariness)

    @property
    def penalties(self) -> Modifiers:
        """They apply to every check."""
        if self.heedless:
            return ()
        return self._weariness if self._only_limbs_hurt else self.full_penalties

    @property
    def main_hand(self) -> Side:
        return Side.LEFT if self.condition.left_handed else Side.RIGHT

    def hindrances(self, *, attribute: str) -> Modifiers:
        return self.hindrances_on(effort([attribute], [attribute], self.main_hand))

    def hindrances_on(self, asked: Effort) -> Modifiers:
        """The penalties of the injuries that a check depends on, less whatever relief a medipack has left to give."""
        felt = [injury for injury in self.injuries if injury.bears_on(asked) and not self.heedless]
        useless = (Modifier(each.name, -self.house[settings.USELESS_LIMB]) for each in felt if each.has(Mark.USELESS))
        painful = nonzero(*(Modifier(each.name, -each.penalty) for each in felt))
        relief = max(0, self.strength_of("medipack") - (0 if self._only_limbs_hurt else self._pain))
        return nonzero(*useless, *painful, Modifier("Medipack", min(relief, -total(painful))))

    def barred_from(self, movement: str) -> bool:
        return any(movement in injury.ailment.forbids for injury in self.injuries)

    def strength_of(self, kind: str) -> int:
        """Of a drug or an illness. Doses do not add up."""
        return max((each.points for each in self.injuries if each.is_a(kind)), default=0)

    def body_check(self, label: str) -> Check:
        return Check(label, BODY_TN, (Modifier("BOD", self.present_body),)).plus(Modifier("Fit", int(self.fit)))

    @property
    def dying(self) -> bool:
        return self.condition.damage >= max(1, self.damage_capacity) and not (self.condition.dead or self.heedless)

    @property
    def down(self) -> bool:
        return self.condition.dead or self.dying or self.condition.unconscious

    @property
    def states(self) -> tuple[str, ...]:
        """What an onlooker can see."""
        now = self.condition
        if self.swarm and (now.dead or self.dying):
            return ("Dispersed",)
        if now.dead:
            return ("Dead",)
        seen = {
            "Dying": self.dying,
            "Unconscious": now.unconscious and not self.dying,
            "Bleeding": now.bleeding,
            "Bleeding internally": any(injury.bleeds for injury in self.injuries),
            "Stunned": now.stunned and not self.down,
            "Rage spent": now.rage_spent and not self.down,
        }
        return tuple(state for state, present in seen.items() if present)

    @property
    def why_recovery(self) -> Explained:
        times = 2 * self.hero.fatigue_recovery - 1
        base = Modifier(f"{times} × BOD {self.present_body}", times * self.present_body)
        rate = explained(base, Modifier("Fit", 2 * self.fit))
        slowing = [each for each in self.injuries if each.ailment.recovery < 1]
        slowed = ceil(rate.value * prod(each.ailment.recovery for each in slowing))
        return explained(*rate.terms, Modifier(", ".join(each.name for each in slowing), slowed - rate.value))

    @property
    def recovery(self) -> int:
        """Fatigue shed in a minute of rest, or by a Complex action in a fight."""
        return self.why_recovery.value

    @property
    def bleeding_rate(self) -> int:
        """Points of damage in each end phase. First aid stops only the kind that `condition` holds."""
        return 0 if self.condition.dead else self.condition.bleeding + sum(each.bleeds for each in self.injuries)

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(Note(each, self.house[settings.SURGERY_DEADLINE]) for each in self.injuries)

    @property
    def zones(self) -> tuple[Zone, ...]:
        return tuple(zones_of(self.injuries))

    def in_a_swarm(self, count: int) -> "Health":
        """From that of one insect. One that any hit would kill counts as a point. With no count, it is no swarm."""
        return replace(self, swarm=Swarm(count, max(1, self.damage_capacity))) if count else self

    def now(self, **changes: int | bool) -> "Health":
        after = replace(self.condition, **changes)  # type: ignore[arg-type]
        return replace(self, condition=after if after.fatigue else replace(after, rage_spent=False))

    def _felt(self, penalty: int) -> int:
        """A pain shunt halves it, rounded down."""
        return max(0, penalty) // (2 if self.numbed else 1)

    def _capacity(self, key: str, score: int, level: int) -> Explained:
        return Explained((Modifier(f"{level + 1} × {key} {self._counted(score)}", self._points(score, level)),))

    def _points(self, score: int, level: int) -> int:
        """Without the words, since nearly every rule of wounds asks for it."""
        return (level + 1) * self._counted(score)

    def _counted(self, score: int) -> int:
        return weakened(score, self.injuries) if self.house[settings.WOUNDS_LOWER_CAPACITY] else score

    @property
    def _pain(self) -> int:
        quarters = Fraction(WORST_INJURY * self.condition.damage, max(1, self.damage_capacity))
        steps = ceil(quarters) if self.house[settings.INJURY_ROUNDS_UP] else floor(quarters)
        return 0 if self.swarm else max(0, min(steps, WORST_INJURY) - self.pain_resistant)

    @property
    def _weariness(self) -> Modifiers:
        return nonzero(
            Modifier("Fatigue", self.fatigue_modifier), Modifier("Infection", -self.strength_of("infection"))
        )

    @property
    def _only_limbs_hurt(self) -> bool:
        return self.house[settings.HIT_LOCATIONS] == "core" and self.house[settings.LIMBS_REPLACE_INJURY]


def health_of(
    profile: Profile, condition: Condition, *, npc: bool = False, creature: bool = False, injuries: Injuries = ()
) -> Health:
    numbed = profile.implants.has(Kind.PAIN_SHUNT)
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
        hero=STANDARD_PLAY if creature else heroism(profile.house, npc=npc),
        injuries=injuries,
        creature=creature,
        numbed=numbed,
        painless=numbed and resists_pain_anyway(profile),
        decay=profile.decay,
    )
