"""Chooses a power NPC's traits: what comes free, what is required, flaws to pay for it, and then whatever fits."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from characters.affiliations.rules import Origin, Realm
from characters.building.rules.templates import Level
from characters.power.rules.book import DARK_FLAW, SUGGESTED_GRADE, TRAIT_KINDS, USUAL_LEVEL, Charter, Flaws
from characters.power.rules.figures import TASTES
from characters.standing.rules.background import CITIZENSHIP, RANK, TITLE
from characters.standing.rules.peerage import TP_OVER_RANK
from characters.stats.rules import costs, refs
from characters.stats.rules.book import NORMAL_HUMAN, TRAITS, Phenotype, TraitType
from characters.stats.rules.refs import Ref
from core.rulebook.house import HouseRules

INFAMY = -4
MILD_FLAW = -3  # within every template's limit
VEHICLE_TP = (4, 6, 8)
CREWED = tuple(map(refs.skill, ("Gunnery/'Mech", "Gunnery/Aerospace", "Gunnery/Ground Vehicle")))
SUBJECTS = {"alternate-id": "A cover name", "exceptional-attribute": "WIL", "in-for-life": "Those whom they serve"}
# What a realm asks of those who hold its ranks and titles.
CUSTOMS: Mapping[tuple[str, str], Mapping[str, int]] = {
    ("lyran-alliance", RANK): {"reputation": 1},
    ("draconis-combine", TITLE): {"in-for-life": -3},
    ("capellan-confederation", TITLE): {CITIZENSHIP: 2},
    ("free-rasalhague-republic", TITLE): {"reputation": 2, "connections": 4},
    ("invading-clan", TITLE): {CITIZENSHIP: 2},
    ("homeworld-clan", TITLE): {CITIZENSHIP: 2},
}


@dataclass
class Basket:
    points: int
    house: HouseRules
    inborn: tuple[TraitType, ...]  # a phenotype's traits, which are neither bought again nor cancelled
    held: dict[str, Level] = field(default_factory=dict)

    def offered(self, ref: Ref) -> bool:
        clashes = any(each.key == ref.key or each.opposes(ref.as_trait) for each in self.inborn)
        return not clashes and ref.key not in self.held and self.house.catalogue(TRAITS).get(ref.key) is not None

    def within(self, ref: Ref, tp: int) -> int:
        low, high = costs.tp_range(ref.at(self.house))
        return min(max(tp, low), high)

    def price(self, ref: Ref) -> int:
        return costs.first_tp(ref.at(self.house))

    def take(self, ref: Ref, tp: int | None = None, *, free: bool = False) -> None:
        if self.offered(ref):
            tp = self.price(ref) if tp is None else self.within(ref, tp)
            self.held[ref.key] = Level(ref.at(self.house), tp)
            self.points -= 0 if free else tp

    def top_up(self, ref: Ref) -> None:
        """Put what is left into a trait that has levels."""
        if self.points > 0:
            had = self.held.pop(ref.key).level if ref.key in self.held else 0
            self.points += had
            self.take(ref, self.points)


def standing_of(charter: Charter, origin: Origin) -> list[str]:
    """The keys of the free traits. Where nobody may own Property, a rank or a caste's title stands in for it."""
    keys = list(TASTES[charter.template.key].standing)
    if any("property" in module.barred_traits for module in origin.modules):
        keys = [key for key in keys if key != "property"] or [TITLE if origin.realm is Realm.CLAN else RANK]
    return keys


def choose_traits(
    charter: Charter, origin: Origin, phenotype: Phenotype, skills: Mapping[Ref, int], house: HouseRules, chance: Random
) -> tuple[Level, ...]:
    taste, basket = TASTES[charter.template.key], Basket(charter.trait_points, house, phenotype.traits)
    if phenotype is not NORMAL_HUMAN:
        basket.take(_trait(CITIZENSHIP))
    _take_standing(basket, charter, origin)
    flaws = chance.sample(taste.flaws, len(taste.flaws))
    if charter.template.flaws is Flaws.HAUNTED:
        grave = [each for each in flaws if basket.offered(each) and each.key != "compulsion"] or flaws
        basket.take(grave[0], DARK_FLAW - chance.randint(0, 1))
    else:
        basket.take(flaws[0], -chance.randint(1, 2))  # nobody is interesting without one
    _take_required(basket, charter, chance)
    for flaw in flaws:
        if basket.points < 0:
            basket.take(flaw, MILD_FLAW)
    for ref, tp in _luxuries(charter, skills, chance):
        if (basket.price(ref) if tp is None else tp) <= basket.points and (
            ref.key != "custom-vehicle" or "vehicle" in basket.held
        ):
            basket.take(ref, tp)
    for key in ("reputation", "connections"):
        if key not in charter.template.free_traits:
            basket.top_up(_trait(key))
    return tuple(basket.held.values())


def _trait(key: str) -> Ref:
    return refs.trait(key).about(SUBJECTS.get(key, ""))


def _take_standing(basket: Basket, charter: Charter, origin: Origin) -> None:
    grade = SUGGESTED_GRADE + max(0, charter.level - USUAL_LEVEL)
    points = {RANK: grade, TITLE: grade + TP_OVER_RANK, "property": grade + 1, "reputation": INFAMY}
    keys = standing_of(charter, origin)
    for key in keys:
        basket.take(_trait(key), points.get(key), free=True)
    for key in keys:
        for asked, tp in CUSTOMS.get((origin.modules[0].key, key), {}).items():
            basket.take(_trait(asked), tp)


def _take_required(basket: Basket, charter: Charter, chance: Random) -> None:
    """The template's favorites while the points last, and else the cheapest."""
    liked = {each.key: each for each in TASTES[charter.template.key].traits}
    for kind, count in Counter(charter.template.needs).items():
        for _ in range(count - sum(key in basket.held or TRAITS[key] in basket.inborn for key in TRAIT_KINDS[kind])):
            options = list(filter(basket.offered, (liked.get(key) or _trait(key) for key in TRAIT_KINDS[kind])))
            within_reach = [each for each in options if each.key in liked and basket.price(each) <= basket.points]
            if options:
                basket.take(chance.choice(within_reach) if within_reach else min(options, key=basket.price))


def _luxuries(charter: Charter, skills: Mapping[Ref, int], chance: Random) -> Iterator[tuple[Ref, int | None]]:
    if any(skill in skills for skill in CREWED):
        yield _trait("vehicle"), chance.choice(VEHICLE_TP)
    best = refs.trait("natural-aptitude").about(max(skills, key=skills.__getitem__).name)
    liked = [best, *TASTES[charter.template.key].traits]
    for ref in chance.sample(liked, len(liked) * 2 // 3):
        yield ref, None
