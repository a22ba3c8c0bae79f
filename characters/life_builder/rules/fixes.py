"""Meeting prerequisites with XP."""

from dataclasses import replace

from characters.building.rules.house import ATTRIBUTE_MINIMUM
from characters.life_modules.rules.book import FACTS
from characters.life_modules.rules.life import Life, Source
from characters.life_modules.rules.requirements import Remedy, read_requirements
from characters.life_modules.rules.review import Unmet, unmet
from characters.stats.rules.book import ATTRIBUTES

# The review of any build asks for these. They are repeated here to offer their fixes.
OF_ANY_BUILD = "Wealth 1|no Property;Citizenship 2|phenotype normal-human"
MOST_FIXES = 60  # two modules can ask for opposite things


def outstanding(life: Life) -> list[Unmet]:
    lowest = (f"{attribute.key} {life.house[ATTRIBUTE_MINIMUM]}" for attribute in ATTRIBUTES)
    return list(unmet(life, read_requirements(";".join((*lowest, OF_ANY_BUILD)), FACTS)))


def apply(life: Life, remedy: Remedy) -> Life:
    if remedy.holding:
        return life.adding(life.line(Source.BOUGHT, "", remedy.holding, remedy.xp))
    return replace(life, phenotype=remedy.phenotype or life.phenotype)


def fix_all(life: Life) -> tuple[Life, list[Remedy]]:
    """A phenotype comes first, since it moves the attributes."""
    done: list[Remedy] = []
    for _ in range(MOST_FIXES):
        remedies = [each.remedy for each in outstanding(life) if each.remedy and each.remedy not in done]
        if not remedies:
            break
        done.append(min(remedies, key=lambda remedy: remedy.phenotype is None))
        life = apply(life, done[-1])
    return life, done
