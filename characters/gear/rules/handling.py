"""What the make and the state of equipped things add to rolls. A weapon's part is in its attack modifier."""

from collections.abc import Iterable, Iterator

from characters.gear.rules.book import DATA, Item
from characters.stats.rules.agreed import Bonus, bonus_of
from characters.stats.rules.book import SKILLS, SkillType
from characters.stats.rules.profile import Aid
from core.dice.modifiers import total
from core.rulebook.tables import read_table

OPERATED_WITH = dict(
    read_table(
        DATA / "operating_skills.csv",
        lambda row: (row["category_or_item"], tuple(SKILLS[key] for key in row.split("skills"))),
    )
)


def handling_of(items: Iterable[Item]) -> Iterator[Aid]:
    """Of several tools for the same job, only the best counts."""
    best: dict[tuple[frozenset[str], str], Aid] = {}
    for item in items:
        if item.armor:
            penalties = {"link:RFL": item.armor.reflexes, "link:DEX": item.armor.dexterity}
            yield from (
                Aid(item.name, Bonus(frozenset({on}), points, "")) for on, points in penalties.items() if points
            )
        elif not item.weapon:
            for job in _jobs(item):
                if job not in best or best[job].bonus.points < total(item.terms):
                    name = ", ".join((item.name, *(term.label.lower() for term in item.terms)))
                    best[job] = Aid(name, Bonus(job[0], total(item.terms), job[1]))
    yield from (aid for aid in best.values() if aid.bonus.points)


def _jobs(item: Item) -> list[tuple[frozenset[str], str]]:
    """The rolls that it helps with and when, or else those that things of its sort are used for."""
    if helped := [(bonus.applies_to, bonus.when) for bonus in map(bonus_of, item.effects) if bonus]:
        return helped
    return [(frozenset({f"skill:{skill.key}"}), "") for skill in skills_for(item)]


def skills_for(item: Item) -> tuple[SkillType, ...]:
    return OPERATED_WITH.get(item.key) or OPERATED_WITH.get(item.category, ())
