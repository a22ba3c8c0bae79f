"""A block in words, alike on a page, on a card and in the API."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from characters.gear.rules.book import Damage
from characters.health.rules.vitality import Condition, Health
from core.dice.checks import Check
from core.rulebook.house import HouseRules
from core.rulebook.lines import Line
from core.spelling import number, signed
from creatures.blocks.rules.block import Block, Brain, Form, Manner, Plan, Poison, Special, Trait
from creatures.blocks.rules.book import SKILLS, Size
from creatures.blocks.rules.checks import skill_check

MANNERS = {
    Manner.STRIKE: "In place of its usual attack",
    Manner.SPRAY: "A ranged attack with AniMelee",
    Manner.CONSTRICT: "After a hit, it squeezes if it wins on STR",
    Manner.TRAP: "Catches its prey on RFL, and holds it on STR",
    Manner.TRAMPLE: "Rams whatever is in its path",
}
PLANS = {Plan.WINGED: "wings", Plan.FISH: "fins", Plan.SNAKE: "no limbs", Plan.INSECT: "one hit location"}


@dataclass(frozen=True, slots=True)
class SkillLine:
    key: str
    name: str
    level: int
    summary: str = ""
    check: Check | None = None  # None for a human skill

    def __str__(self) -> str:
        return f"{self.name} {signed(self.level)}"


@dataclass(frozen=True, slots=True)
class Wording:
    block: Block

    @property
    def kind(self) -> str:
        block = self.block
        swarm = f"swarm of {block.swarm_count:,}"
        return f"{block.size.name} {swarm if block.form is Form.SWARM else block.form}"

    @property
    def mass(self) -> str:
        kg = self.block.mass_kg
        text = f"{number(kg * 1000)} g" if kg < 1 else f"{number(kg)} kg"
        return f"{text} each" if self.block.form is Form.SWARM else text

    @property
    def size(self) -> str:
        return size_label(self.block.size)

    @property
    def bar(self) -> str:
        return _slashed(self.block.bar)

    @property
    def unhurt(self) -> Health:
        """For its capacities, which no house rule changes."""
        scores = self.block.attributes
        one = Health(scores["BOD"], scores["WIL"], 0, scores["EDG"], HouseRules(), Condition(), creature=True)
        return one.in_a_swarm(self.block.swarm_count)

    @property
    def body(self) -> str:
        anatomy = self.block.anatomy
        stands = anatomy.legs and anatomy.plan in (Plan.LEGGED, Plan.WINGED)
        parts = {
            PLANS.get(anatomy.plan, ""): anatomy.plan in PLANS,
            f"{anatomy.legs} leg{'s' * (anatomy.legs > 1)}": stands,
            "hands": anatomy.hands,
            "a tail": anatomy.tail and anatomy.plan is not Plan.INSECT,
            "gills": anatomy.gills,
            f"its brain in its {anatomy.brain}": anatomy.brain is not Brain.HEAD,
        }
        return ", ".join(part for part, has in parts.items() if has).capitalize()

    @property
    def speeds(self) -> list[Line]:
        speeds = self.block.speeds
        ways = {
            "Land": {"walk": speeds.walk, "run": speeds.run, "sprint": speeds.sprint},
            "Water": {"cruise": speeds.cruise, "flank": speeds.flank, "sprint": speeds.surge},
            "Air": {"fly": speeds.fly},
        }
        return [
            Line(way, f"{_slashed(rates.values())} m", "/".join(rates))
            for way, gaits in ways.items()
            if (rates := {gait: rate for gait, rate in gaits.items() if rate})
        ]

    @property
    def paces(self) -> list[str]:
        return [f"{each.note} {each.figure}" for each in self.speeds]

    @property
    def attacks(self) -> list[Line]:
        block = self.block
        # Some blocks print their Exceptional Attack as their only one.
        if block.special and block.special.damage == block.attack:
            return self.unusual_attacks
        means = next((trait.detail for trait in block.traits if trait.key == "offensive-adaptation"), "")
        usual = Line(means.capitalize() or "Natural attack", str(block.attack), _harm(block.attack).capitalize())
        return [usual, *self.unusual_attacks]

    @property
    def unusual_attacks(self) -> list[Line]:
        special, poison = self.block.special, self.block.poison
        return [line for line in (special and _special(special), poison and _poison(poison)) if line]

    @property
    def traits(self) -> list[Line]:
        return [Line(trait.kind.name, self._figure(trait), trait_summary(trait)) for trait in self.block.traits]

    @property
    def skills(self) -> list[SkillLine]:
        return [self._skill(key, level) for key, level in self.block.skills.items()]

    def _skill(self, key: str, level: int) -> SkillLine:
        if kind := SKILLS.get(key):
            return SkillLine(key, kind.name, level, kind.summary, skill_check(self.block, kind))
        return SkillLine(key, key, level, "A human skill that it has learned.")

    def _figure(self, trait: Trait) -> str:
        level = signed(-trait.level if trait.kind.flaw else trait.level) if trait.kind.top_level > 1 else ""
        details = {
            "camouflage": f"E/I/C {_slashed(self.block.camouflage)}",
            "pack-hunter": " to ".join(map(number, self.block.pack)),
        }
        detail = details.get(trait.key) or trait.detail
        return f"{level} ({detail})".strip() if detail else level


def size_label(size: Size) -> str:
    """With its modifier, which the Monstrous classes have in their names already."""
    return size.name if size.name.endswith(")") else f"{size.name} ({signed(size.modifier)})"


def trait_summary(trait: Trait) -> str:
    return trait.kind.summary.format(level=trait.level, double=2 * trait.level)


def _slashed(numbers: Iterable[int | Decimal]) -> str:
    return "/".join(map(number, numbers))


def _harm(damage: Damage) -> str:
    return "fatigue only" if damage.subduing else "wounds"


def _lasting(damage: Damage | None, turns: int) -> list[str]:
    effect = [_harm(damage), "continuous" if "C" in damage.flags else ""] if damage else []
    return [*effect, f"lasts {turns} turn{'s' * (turns > 1)}" if turns else ""]


def _special(special: Special) -> Line:
    notes = [MANNERS[special.manner], *_lasting(special.damage, special.turns)]
    return Line(special.name, str(special.damage or ""), "; ".join(filter(None, notes)))


def _poison(poison: Poison) -> Line:
    doses = "" if poison.doses is None else f"{poison.doses} dose{'s' * (poison.doses != 1)}"
    notes = [poison.vector.capitalize(), *_lasting(poison.damage, poison.turns), "paralyses" * poison.paralyses, doses]
    return Line("Poison", str(poison.damage), "; ".join(filter(None, notes)))
