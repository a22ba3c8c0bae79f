"""Checks a build against the book and the campaign's limits. It only ever advises."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from characters.affiliations.rules import Award, Origin, Realm
from characters.building.rules import house as settings
from characters.experience.rules import Budget
from characters.gear.rules import ratings
from characters.gear.rules.kit import Possession
from characters.stats.rules import costs, refs
from characters.stats.rules.book import NORMAL_HUMAN
from characters.stats.rules.profile import Attribute, Holding, Profile, Trait
from core.advice import Advice, Kind, breach, choice, note
from core.spelling import signed

USUAL_SKILLS = (refs.skill("Language/English"), refs.skill("Perception"))
PROPERTY_WITHOUT_TITLE = 5


@dataclass(frozen=True, slots=True)
class Build:
    profile: Profile
    budget: Budget
    origin: Origin
    unchosen: tuple[Award, ...]
    from_affiliation: frozenset[UUID | None]  # stats that an affiliation may have left part paid
    possessions: tuple[Possession, ...]
    allowance: ratings.Allowance
    balance: int
    is_new: bool  # the limits of creation end with it

    @property
    def open_holdings(self) -> list[Holding]:
        holdings = [
            *(trait.holding for trait in self.profile.traits),
            *(s.holding for s in self.profile.skills),
        ]
        return [holding for holding in holdings if holding.id and holding.ref.is_open]


def review(build: Build) -> list[Advice]:
    profile = build.profile
    found = [
        build.budget.objection,
        *_attributes(profile),
        *(advice for trait in profile.traits for advice in _trait(build, trait)),
        *_prerequisites(build),
        *_choices(build),
    ]
    if build.is_new:
        found += [*_campaign_limits(build), *_usual_skills(profile), ratings.debt(build.balance)]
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


def _attributes(profile: Profile) -> Iterator[Advice]:
    lowest = profile.house[settings.ATTRIBUTE_MINIMUM]
    for each in profile.attributes.values():
        if each.score > each.maximum:
            text = f"{each.key} {each.score} is above the {profile.phenotype.name} limit of {each.maximum}."
            yield breach("Attribute maximum", text)
        elif each.score < lowest or each.xp < 0:
            yield breach("Attribute minimum", f"{each.key} must be at least {lowest}.")
        elif each.score == each.maximum and each.bought + profile.phenotype.modifiers[each.key] > each.maximum:
            yield note("Phenotype", f"The bonus to {each.key} cannot pass {each.maximum}, so some XP is wasted.")


def _trait(build: Build, trait: Trait) -> Iterator[Advice]:
    holding = trait.holding
    low, high = costs.tp_range(holding.ref)
    if trait.cancelled_by:
        if holding.xp > 0 or trait.granted_by:
            yield note("Opposed traits", f"{trait.name} and {trait.cancelled_by} cancel each other.")
    elif trait.granted_by:
        if any(other.tp and other.holding.id and other.kind is trait.kind for other in build.profile.traits):
            yield note("Free traits", f"{trait.name} comes with {trait.granted_by}, so buying it adds nothing.")
    elif not trait.tp and holding.id in build.from_affiliation:
        return
    elif not low <= trait.bought <= high or not trait.tp:
        allowed = f"exactly {signed(low)}" if low == high else f"from {signed(low)} to {signed(high)}"
        text = f"{trait.name} holds {holding.xp:,} XP, but must be {allowed} TP or be dropped.".replace(" -", " −")
        # In play, saving up towards a trait is fine.
        saving = not build.is_new and 0 < holding.xp < max(low, 1) * costs.POINT_XP
        yield note("Trait levels", text) if saving else breach("Trait levels", text)


def _prerequisites(build: Build) -> Iterator[Advice]:
    profile, origin = build.profile, build.origin
    if profile.phenotype is not NORMAL_HUMAN:
        if not profile.has("citizenship-trueborn"):
            yield breach("Phenotype", f"The {profile.phenotype.name} phenotype needs Citizenship/Trueborn.")
        if origin.realm not in (None, Realm.CLAN):
            yield breach("Phenotype", f"Only the Clans breed the {profile.phenotype.name} phenotype.")
    if profile.has("property") and profile.tp("wealth") < 1:
        yield breach("Property", "Property needs Wealth +1 or more.")
    if profile.tp("property") > max(PROPERTY_WITHOUT_TITLE, profile.tp("title-bloodname")):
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
        yield choice("Affiliation", f"Put {award.xp} XP on {award.offer}.")
    if origin.joined_an_order and not origin.birth_affiliation:
        yield choice("Affiliation", "Choose a birth affiliation.")
    if origin.sub_affiliations and not origin.sub_affiliation:
        yield choice("Affiliation", "Choose a sub-affiliation.")
    if origin.realm is Realm.CLAN and not origin.caste:
        yield choice("Affiliation", "Choose a caste.")


def _campaign_limits(build: Build) -> Iterator[Advice]:
    profile, house = build.profile, build.profile.house
    if profile.phenotype.key not in house[settings.ALLOWED_PHENOTYPES]:
        yield breach("Allowed phenotypes", f"This campaign does not allow {profile.phenotype.name}.")
    if build.origin.affiliation and not house[settings.NATIONALIZING]:
        yield breach("Nationalizing", "This campaign does not use affiliation packages.")
    for trait in profile.traits:
        cap = house[settings.TRAIT_CAPS].get(trait.kind.name, house[settings.MAX_TRAIT_TP])
        if abs(trait.bought) > cap:
            limit = f"allows at most {cap} TP of" if cap else "does not allow"
            yield breach("Trait caps", f"This campaign {limit} {trait.kind.name}.")
    flaws, most = -sum(min(trait.bought, 0) for trait in profile.traits), house[settings.MAX_NEGATIVE_TP]
    if flaws > most:
        yield breach("Trait caps", f"Flaws add up to {flaws} TP, and this campaign allows {most}.")


def _usual_skills(profile: Profile) -> Iterator[Advice]:
    for ref in USUAL_SKILLS:
        if profile.skill(ref).level is None:
            yield note("Usual skills", f"Nearly everyone has {ref.name}.")
