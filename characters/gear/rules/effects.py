"""What the things that a character has equipped add to their rolls."""

from collections.abc import Iterable

from characters.gear.rules.book import Item
from characters.gear.rules.failures import UNUSABLE
from characters.gear.rules.handling import handling_of
from characters.gear.rules.kit import Possession
from characters.stats.rules import agreed
from characters.stats.rules.book import SKILLS, SkillType
from characters.stats.rules.profile import Aid
from core.rulebook.catalogue import Catalogue


def lines_of(item: Item, skills: Catalogue[SkillType] = SKILLS) -> tuple[agreed.Line, ...]:
    """Those that name no roll modifier are reminders."""
    return tuple(agreed.Line(text, agreed.bonus_of(text, skills)) for text in item.effects)


def is_at_work(held: Possession) -> bool:
    spent = held.uses_left == 0 or bool(held.power and held.power.per_use and held.power.flat)
    return held.equipped and held.quantity > 0 and not spent and UNUSABLE not in held.item.tags


def aids_of(possessions: Iterable[Possession], skills: Catalogue[SkillType] = SKILLS) -> tuple[Aid, ...]:
    """Two of the same item count once."""
    at_work = [held for held in possessions if is_at_work(held)]
    working = {held.item.key: held for held in at_work if held.item.effects}
    listed = (
        Aid(held.name, bonus, held.id if held.uses_left or (held.power and held.power.per_use) else None)
        for held in working.values()
        for text in held.item.effects
        if (bonus := agreed.bonus_of(text, skills))
    )
    return (*listed, *handling_of(held.item for held in at_work))
