"""A power NPC that is built with points: the XP that their place in the world adds, and what it may buy."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from characters.experience.rules import Budget
from characters.power.rules.book import DATA, TRAIT_KINDS
from characters.power.rules.legality import Tally
from characters.stats.rules.book import SKILLS
from characters.stats.rules.profile import Profile, Trait
from core.advice import Advice, breach, note
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

# The book does not list them, so this is our own reading.
COMBAT_SKILLS = (
    *("archery", "artillery", "demolitions", "gunnery", "martial-arts", "melee-weapons"),
    *("small-arms", "strategy", "support-weapons", "tactics", "thrown-weapons"),
)
COMBAT_PILOTING = ("'Mech", "ProtoMech", "Battlesuit")
LEAST_RANK = {"senior-commander": 8, "commander": 6}
ABILITIES = "Special pilot abilities"  # as the budget labels them


@dataclass(frozen=True, slots=True)
class Distinction:
    key: str
    name: str
    group: str
    xp: int
    non_combat: bool


def _distinction(row: Row) -> Distinction:
    return Distinction(row["key"], row["name"], row["group"], row.integer("xp"), row.flag("non_combat"))


DISTINCTIONS = Catalogue("XP modifier", read_table(DATA / "xp_modifiers.csv", _distinction))


def counted(claimed: Iterable[Distinction]) -> list[Distinction]:
    """The best of each group, in the table's order."""
    best = {each.group: each for each in sorted(claimed, key=lambda each: each.xp)}
    return [each for each in DISTINCTIONS if each in best.values()]


def extra_xp(claimed: Iterable[Distinction]) -> Modifiers:
    return tuple(Modifier(each.name, each.xp) for each in counted(claimed))


def tallies(claimed: Iterable[Distinction], profile: Profile, budget: Budget) -> tuple[Tally, ...]:
    whole = Tally("XP", budget.spending.terms, budget.earnings.terms)
    reserved = sum(each.xp for each in counted(claimed) if each.non_combat)
    if not reserved:
        return (whole,)
    skills = (each.holding for each in profile.skills)
    used = (
        Modifier("Attributes", sum(each.xp for each in profile.attributes.values())),
        Modifier("Combat traits", sum(max(0, each.holding.xp) for each in profile.traits if _is_for_combat(each))),
        Modifier("Combat skills", sum(each.xp for each in skills if _fights(each.ref.key, each.ref.subject))),
        *(term for term in budget.spending.terms if term.label == ABILITIES),
    )
    allowed = (
        Modifier("The whole budget", budget.earned),
        Modifier("Only for non-combat traits and skills", -reserved),
        *nonzero(Modifier("Paid back by flaws", -sum(min(0, each.holding.xp) for each in profile.traits))),
    )
    return whole, Tally("Combat and attributes", used, allowed)


def check(claimed: Iterable[Distinction], profile: Profile, budget: Budget) -> Iterator[Advice]:
    claimed = counted(claimed)
    yield from filter(None, [budget.objection])
    for limited in tallies(claimed, profile, budget)[1:]:
        if (over := limited.spent - limited.limit) > 0:
            text = f"It buys only non-combat traits and skills, and {over:,} of it is spent on other things."
            yield breach("Civilian leader's XP", text)
    for each in claimed:
        if profile.tp("rank") < LEAST_RANK.get(each.key, 0):
            yield note("XP modifiers", f"A {each.name[0].lower()}{each.name[1:]} should buy that Rank.")


def _fights(key: str, subskill: str) -> bool:
    return key in COMBAT_SKILLS or (key == "piloting" and subskill in COMBAT_PILOTING)


def _is_for_combat(trait: Trait) -> bool:
    if trait.kind.key == "natural-aptitude":
        name, _, subskill = trait.holding.ref.subject.partition("/")
        return (skill := SKILLS.get(name)) is not None and _fights(skill.key, subskill)
    return trait.kind.key in (*TRAIT_KINDS["combat"], *TRAIT_KINDS["machine"])
