"""From what was asked for to a check that is ready to roll."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from characters.sheet.rules import Sheet
from characters.sheet.selectors import sheet_of
from characters.sheet.services import attempt_of
from characters.stats.rules import skill_bundles
from characters.stats.rules.checks import Attempt, tier_of
from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules import beast_checks, suits
from combat.fighters.rules.beast_checks import PERCEPTION
from combat.fighters.rules.interference import interference
from combat.fighters.rules.senses import Sense, camouflage, darkness, hum
from combat.fighters.rules.stance import UNEXPLAINED
from combat.personal.rules.budget import Cost
from core.advice import Advice
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.errors import Invalid
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import SKILLS

# As a person's traits name them.
CIRCUMSTANCES = {Sense.SIGHT: "By eye", Sense.HEARING: "By ear"}
TOXIN = "Against a toxin"


@dataclass(frozen=True, slots=True)
class Tried:
    skill: str = ""
    attributes: Sequence[str] = ()
    bundle: Sequence[str] = ()
    sense: Sense | None = None
    toxin: bool = False
    evident: Sequence[str] = ()  # circumstances

    def attempt(self, sheet: Sheet) -> Attempt:
        by_sense = [CIRCUMSTANCES[self.sense]] if self.sense in CIRCUMSTANCES else []
        present = [*by_sense, *[TOXIN] * self.toxin, *self.evident]
        return attempt_of(sheet, present, self.bundle or None, skill=self.skill, attributes=self.attributes)


@dataclass(frozen=True, slots=True)
class Planned:
    check: Check
    cost: Cost
    bundle: tuple[str, ...] = ()
    advice: tuple[Advice, ...] = ()


def is_perception(skill: str) -> bool:
    return SKILLS.get(skill) is PERCEPTION


def plan(
    scene: Scene,
    seat: Seat,
    *,
    skill: str = "",
    attributes: Sequence[str] = (),
    bundle: Sequence[str] = (),
    sense: Sense | None = None,
    sought_id: UUID | None = None,
    toxin: bool = False,
    modifiers: Sequence[Modifier] = (),
) -> Planned:
    """A trained Simple skill or an attribute takes a Simple action, and any other skill or a bundle a Complex one."""
    sheet, fighter = sheet_of(seat.combatant.character), seat.fighter
    sense = (sense or (Sense.SIGHT if sought_id else None)) if is_perception(skill) else None
    evident = [each for each, holds in fighter.circumstances.items() if holds]
    tried = Tried(skill, attributes, bundle, sense, toxin, evident)
    planned = _of_creature(seat, fighter.nature, sheet, tried) if fighter.nature else _of_person(sheet, tried)
    terms = [*(darkness(fighter) if sense is Sense.SIGHT else ()), *fighter.stance.modifiers, *modifiers]
    if fighter.suit:
        terms += suits.on_check(fighter.suit, sheet, tried.attempt(sheet))
    if sense and sought_id:
        sought = scene.seat(sought_id, "looking_for")
        terms.append(Modifier(UNEXPLAINED if sought.is_foe else "Its camouflage", -camouflage(sought.fighter, sense)))
        terms += hum(sought.fighter) if sense is Sense.HEARING else ()
    return replace(planned, check=planned.check.plus(*terms, *interference(fighter, planned.check)))


def _of_person(sheet: Sheet, tried: Tried) -> Planned:
    attempt = tried.attempt(sheet)
    skill, steps = attempt.skill, attempt.bundle
    is_complex = steps or (skill and (skill.level is None or tier_of(sheet.profile, skill).is_complex))
    return Planned(
        sheet.check(attempt),
        Cost.COMPLEX if is_complex else Cost.SIMPLE,
        tuple(step.name for step in steps),
        tuple(skill_bundles.objections(sheet.profile, steps)) if steps else (),
    )


def _of_creature(seat: Seat, block: Block, sheet: Sheet, tried: Tried) -> Planned:
    if tried.bundle:
        raise Invalid("A creature cannot bundle skills.", field="bundle")
    if (own := SKILLS.get(tried.skill)) and not tried.attributes:
        check = beast_checks.own_skill(seat.fighter, block, sheet.profile, own, tried.sense)
        return Planned(check, Cost.SIMPLE if own.key in block.skills else Cost.COMPLEX)
    attempt = tried.attempt(sheet)
    if attempt.skill is None:
        check = beast_checks.own_attributes(seat.fighter, block, attempt.attributes, toxin=tried.toxin)
        return Planned(check, Cost.SIMPLE)
    ref, tier = attempt.skill.holding.ref, attempt.skill.kind.basic
    taught = replace(attempt.skill, level=beast_checks.taught_level(block, ref))
    advice = beast_checks.beyond_it(seat.name, block, ref, simple_basic=not (tier.is_complex or tier.is_advanced))
    cost = Cost.COMPLEX if taught.level is None or tier.is_complex else Cost.SIMPLE
    return Planned(sheet.check(replace(attempt, skill=taught)), cost, advice=tuple(advice))
