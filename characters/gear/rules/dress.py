"""How what a character wears goes down at an occasion."""

from collections.abc import Iterable
from dataclasses import dataclass

from characters.gear.rules.book import Item
from characters.gear.rules.house import EVERYDAY_DRESS
from characters.gear.rules.kit import Possession
from characters.gear.rules.social_classes import SOCIAL_CLASSES, SocialClass
from characters.stats.rules import checks
from characters.stats.rules.profile import Profile, Skill
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.rulebook.house import HouseRules

MILITARY = SOCIAL_CLASSES["middle"]
FASHION = ("fashion", "chic", "style", "cloth", "couture", "dress")


@dataclass(frozen=True, slots=True)
class Look:
    name: str
    social_class: SocialClass

    def penalty(self, occasion: SocialClass) -> int:
        """Too fine is as wrong as too plain."""
        return -(abs(self.social_class.level - occasion.level) // occasion.levels_per_point)


def class_of(item: Item) -> SocialClass | None:
    """None for anything that is not an outfit."""
    tags = {tag.lower() for tag in item.tags}
    return next((each for each in SOCIAL_CLASSES if each.tag in tags), None)


def looks_of(possessions: Iterable[Possession], house: HouseRules) -> list[Look]:
    """Every outfit that is worn, and any body armor that shows."""
    looks = []
    for item in (held.item for held in possessions if held.equipped and held.quantity):
        if social_class := class_of(item) or (MILITARY if _is_body_armor_in_view(item) else None):
            looks.append(Look(item.name, social_class))
    return looks or [Look("Everyday clothes", SOCIAL_CLASSES[house[EVERYDAY_DRESS]])]


def terms(looks: Iterable[Look], occasion: SocialClass, *, informal: bool = False) -> Modifiers:
    """It is the piece that is most out of place that people notice."""
    worst = min(looks, key=lambda look: look.penalty(occasion))
    penalty = worst.penalty(occasion)
    eased = Modifier("Not a formal event", int(informal and penalty < 0))
    return nonzero(Modifier(f"{worst.name} in {occasion.name} company", penalty), eased)


def knows_fashion(occasion: SocialClass, skill: Skill) -> bool:
    subject = skill.holding.ref.subject.lower()
    fashionable = skill.kind.key == "interest" and any(word in subject for word in FASHION)
    return fashionable or skill.kind.key == occasion.skill.key


def skills_for(occasion: SocialClass, profile: Profile) -> list[Skill]:
    """The trained ones that would do for a dress check, the best first, or else the usual one untrained."""
    trained = (skill for skill in profile.skills if skill.level is not None and knows_fashion(occasion, skill))
    best_first = sorted(trained, key=lambda skill: -checks.check(profile, checks.Attempt(skill)).chance)
    return best_first or [profile.skill(occasion.skill)]


def _is_body_armor_in_view(item: Item) -> bool:
    covers = item.armor is not None and bool({"torso", "full"} & set(item.armor.coverage))
    return covers and "concealed" not in f"{item.category} {' '.join(item.tags)}".lower()
