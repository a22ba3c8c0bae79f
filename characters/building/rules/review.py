"""Checks a build against the book and the campaign's limits. It only ever advises."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from uuid import UUID

from characters.affiliations.rules import Award, Origin, Realm
from characters.building.rules import house as settings
from characters.experience.rules import Budget
from characters.gear.rules import ratings
from characters.gear.rules.kit import Possession
from characters.life_modules.rules.steps import END_OF_CHILDHOOD
from characters.stats.rules import costs, refs
from characters.stats.rules.book import NORMAL_HUMAN, TRAITS
from characters.stats.rules.profile import Attribute, Holding, Profile, Skill, Trait
from characters.stats.rules.refs import Ref
from core.advice import Advice, Kind, breach, choice, note
from core.rulebook.house import HouseRules
from core.rulebook.marks import Mark, Status
from core.spelling import number, signed

USUAL_SKILLS = (refs.skill("Language/English"), refs.skill("Perception"))
PROPERTY_WITHOUT_TITLE = 5
ONE_PER_IDENTITY = ("wealth", "equipped")


@dataclass(frozen=True, slots=True)
class Build:
    profile: Profile
    budget: Budget
    origin: Origin
    unchosen: tuple[Award, ...]
    awarded: Mapping[UUID | None, int]  # XP by stat from an affiliation or a life path, maybe between levels
    possessions: tuple[Possession, ...]
    allowance: ratings.Allowance
    balance: int
    starting_age: int
    is_new: bool  # the limits of creation end with it
    by_modules: bool = False
    other_advice: tuple[Advice, ...] = ()  # from the features that have rules of their own

    @property
    def open_holdings(self) -> list[Holding]:
        holdings = [
            *(trait.holding for trait in self.profile.traits),
            *(s.holding for s in self.profile.skills),
        ]
        return [holding for holding in holdings if holding.id and holding.ref.is_open]


def review(build: Build) -> list[Advice]:
    profile = build.profile
    holders: list[Trait | Skill] = [*profile.traits, *profile.skills]
    found = [
        build.budget.objection,
        *attribute_limits(profile),
        *(advice for trait in profile.traits for advice in _trait_level(build, trait)),
        *(advice for trait in profile.traits for advice in _trait_clashes(profile, trait)),
        *(advice for skill in profile.skills for advice in _skill(build, skill)),
        *_prerequisites(build),
        *_identities(profile),
        *_choices(build),
        *(_banned(each.name, each.kind.homebrew) for each in holders if each.holding.xp),
        *build.other_advice,
    ]
    if build.is_new:
        found += [
            *campaign_limits(build),
            *(() if build.by_modules else _usual_skills(profile)),
            ratings.debt(build.balance),
        ]
        found += [_banned(each.name, each.item.homebrew) for each in build.possessions]
        found += [build.allowance.objection(each.item) for each in build.possessions]
    order = list(Kind)
    return sorted(dict.fromkeys(filter(None, found)), key=lambda advice: order.index(advice.kind))


def worthwhile_raise(build: Build) -> Attribute | None:
    """An attribute whose next point is affordable and would improve the link of the most skills."""
    uses = Counter(link for skill in build.profile.skills for link in skill.kind.basic.links)
    candidates = [
        each
        for each in build.profile.attributes.values()
        if uses[each.key]
        and each.score < each.maximum
        and costs.link_modifier(each.score + 1) > each.link
        and (each.bought + 1) * costs.POINT_XP - each.xp <= build.budget.unspent
    ]
    return max(candidates, key=lambda each: uses[each.key], default=None)


def attribute_limits(profile: Profile) -> Iterator[Advice]:
    lowest = profile.house[settings.ATTRIBUTE_MINIMUM]
    for each in profile.attributes.values():
        if each.score > each.maximum:
            text = f"{each.key} {each.score} is above the {profile.phenotype.name} limit of {each.maximum}."
            yield breach("Attribute maximum", text)
        elif each.score < lowest or each.xp < 0:
            yield breach("Attribute minimum", f"{each.key} must be at least {lowest}.")
        elif each.score == each.maximum and each.bought + profile.phenotype.modifiers[each.key] > each.maximum:
            yield note("Phenotype", f"The bonus to {each.key} cannot pass {each.maximum}, so some XP is wasted.")


def _trait_level(build: Build, trait: Trait) -> Iterator[Advice]:
    holding = trait.holding
    low, high = costs.tp_range(holding.ref)
    paid_for = costs.tp_in_force(holding.ref, trait.bought)
    allowed = f"exactly {signed(low)}" if low == high else f"from {signed(low)} to {signed(high)}"
    text = f"{trait.name} holds {number(holding.xp)} XP, but must be {allowed} whole TP or be dropped."
    if holding.xp < _most_paid_back(build, holding, paid_for) or trait.bought > max(high, 0):
        yield breach("Trait levels", text)
    elif (
        holding.xp > 0
        and not (paid_for or costs.is_zero_grade(holding.ref, holding.xp))
        and holding.id not in build.awarded
    ):
        # In play, saving up towards a trait is fine.
        yield breach("Trait levels", text) if build.is_new or high < 0 else note("Trait levels", text)


def _trait_clashes(profile: Profile, trait: Trait) -> Iterator[Advice]:
    if trait.cancelled_by and trait.kind.opposed_by and trait.kind.max_tp > 0:
        yield note("Opposed traits", f"{trait.name} and {trait.cancelled_by} cancel each other.")
    if trait.granted_by and any(other.bought and other.kind.key == trait.kind.key for other in profile.traits):
        text = f"{trait.name} comes with {trait.granted_by}, so taking it again adds nothing."
        yield breach("Free traits", text) if trait.kind.max_tp < 0 else note("Free traits", text)


def _skill(build: Build, skill: Skill) -> Iterator[Advice]:
    if skill.holding.xp < _most_paid_back(build, skill.holding):
        yield breach("Skill levels", f"{skill.name} holds {number(skill.holding.xp)} XP, but cannot go below 0.")


def _banned(name: str, mark: Mark | None) -> Advice | None:
    return breach("Bans", f"{name} is banned in this campaign.") if mark and mark.status is Status.BANNED else None


def _most_paid_back(build: Build, holding: Holding, tp: int = 0) -> int:
    """XP comes back only for the whole points of a flaw, and for what an award took."""
    return min(tp, 0) * costs.POINT_XP + min(build.awarded.get(holding.id, 0), 0)


def _identities(profile: Profile) -> Iterator[Advice]:
    held = Counter(trait.kind.key for trait in profile.traits if trait.tp)
    for key in ONE_PER_IDENTITY:
        if held[key] > 1 + held["alternate-id"]:
            yield breach("Identities", f"{TRAITS[key].name} can be taken once, and once more for each Alternate ID.")


def _prerequisites(build: Build) -> Iterator[Advice]:
    profile, origin = build.profile, build.origin
    if profile.phenotype is not NORMAL_HUMAN:
        if not profile.has("citizenship-trueborn"):
            yield breach("Phenotype", f"The {profile.phenotype.name} phenotype needs Citizenship/Trueborn.")
        if origin.realm not in (None, Realm.CLAN):
            yield breach("Phenotype", f"Only the Clans breed the {profile.phenotype.name} phenotype.")
    if profile.has("property") and profile.tp("wealth") < 1:
        yield breach("Property", "Property needs Wealth +1 or more.")
    has_own_rule = any(module.key == "outworlds-alliance" for module in origin.modules)
    if not has_own_rule and profile.tp("property") > max(PROPERTY_WITHOUT_TITLE, profile.tp("title-bloodname")):
        yield breach("Property", f"Above {PROPERTY_WITHOUT_TITLE} TP, Property cannot pass Title.")
    if sum(trait.tp > 0 and trait.kind.key == "natural-aptitude" for trait in profile.traits) > profile.score("INT"):
        yield breach("Natural Aptitude", "A character can have no more of them than their INT.")
    for module in origin.modules:
        for trait in profile.traits:
            if trait.tp > 0 and trait.kind.key in module.barred_traits:
                yield breach("Affiliation", f"{module.name} characters cannot have {trait.kind.name}.")


def _choices(build: Build) -> Iterator[Advice]:
    origin = build.origin
    for holding in build.open_holdings:
        yield choice("Open choice", f"Choose a subject for {holding.ref.base_name}.")
    for award in build.unchosen:
        yield choice("Affiliation", f"Put {number(award.xp)} XP on {award.offer}.")
    if not origin.with_awards:
        return
    if origin.joined_an_order and not origin.birth_affiliation:
        yield choice("Affiliation", "Choose a birth affiliation.")
    if origin.sub_affiliations and not origin.sub_affiliation:
        yield choice("Affiliation", "Choose a sub-affiliation.")
    if origin.realm is Realm.CLAN and not origin.caste:
        yield choice("Affiliation", "Choose a caste.")


def campaign_limits(build: Build) -> Iterator[Advice]:
    profile, house = build.profile, build.profile.house
    if profile.phenotype.key not in house[settings.ALLOWED_PHENOTYPES]:
        yield breach("Allowed phenotypes", f"This campaign does not allow {profile.phenotype.name}.")
    if build.starting_age < END_OF_CHILDHOOD:
        yield note("Age", f"At {build.starting_age} this is a child, and the budget is meant for an adult.")
    if build.starting_age > (oldest := house[settings.MAX_STARTING_AGE]):
        yield breach("Seasoning", f"This campaign's characters start at {oldest} or younger.")
    for module in filter(None, (build.origin.affiliation, build.origin.birth_affiliation)):
        if module.key not in house[settings.ALLOWED_AFFILIATIONS]:
            yield breach("Allowed affiliations", f"This campaign does not allow {module.name}.")
    if build.origin.awards and not (build.by_modules or house[settings.NATIONALIZING]):
        yield breach("Nationalizing", "This campaign does not use affiliation packages.")
    for trait in profile.traits:
        cap = trait_cap(trait.holding.ref, house)
        if abs(trait.bought) > cap:
            limit = f"allows at most {cap} TP of" if cap else "does not allow"
            yield breach("Trait caps", f"This campaign {limit} {trait.kind.name}.")
    flaws, most = -sum(min(trait.bought, 0) for trait in profile.traits), house[settings.MAX_NEGATIVE_TP]
    if flaws > most:
        yield breach("Trait caps", f"Flaws add up to {flaws} TP, and this campaign allows {most}.")


def trait_cap(trait: Ref, house: HouseRules) -> int:
    return house[settings.TRAIT_CAPS].get(trait.base_name, house[settings.MAX_TRAIT_TP])


def _usual_skills(profile: Profile) -> Iterator[Advice]:
    for ref in USUAL_SKILLS:
        if profile.skill(ref).level is None:
            yield note("Usual skills", f"Nearly everyone has {ref.name}.")
