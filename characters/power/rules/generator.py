"""A whole power NPC from a seed. Each part draws its own numbers, so steering one leaves the others as they were."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random

from characters.abilities.rules.book import PILOT_ABILITIES, Held
from characters.abilities.rules.pilot import excluded_by
from characters.affiliations.rules import AFFILIATIONS, Module, Realm
from characters.building.rules.templates import Level
from characters.npcs.rules import Called, personal_names
from characters.power.rules import training, traits
from characters.power.rules.book import POWER_TEMPLATES, SUGGESTED_GRADE, USUAL_LEVEL, Charter, PowerTemplate
from characters.power.rules.figures import TASTES, Figure, origin_for
from characters.power.rules.legality import fit_of, teaches
from characters.standing.rules.background import RANK, TITLE, Background
from characters.standing.rules.ladders import CORPS, TOP_GRADE
from characters.standing.rules.rank import service_of
from characters.stats.rules.book import NORMAL_HUMAN, Phenotype
from characters.stats.rules.refs import FIELDS, Field, Ref
from core.advice import breach, note
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.house import HouseRules

GREAT_HOUSES = ("federated-suns", "capellan-confederation", "draconis-combine", "free-worlds-league", "lyran-alliance")
BREEDERS = "invading-clan"
AGES = (35, 50)
FAVOURED_WEIGHT = 5
LEAST_SCORE = 3  # of an attribute that the template exempts


@dataclass(frozen=True, slots=True)
class Wishes:
    """How the GM steers. Whatever is left out is drawn."""

    template: PowerTemplate | None = None
    level: int = USUAL_LEVEL
    affiliation: Module | None = None
    phenotype: Phenotype = NORMAL_HUMAN
    training: Mapping[str, Field | None] = field(default_factory=dict)  # None leaves a slot empty
    primaries: Sequence[Ref] = ()
    legendary: bool = False
    streetwise: bool = False
    abilities: bool | None = None  # by default, only for a template that fights


def generate(seed: int, wishes: Wishes, house: HouseRules, today: date | None = None) -> Figure:
    suitable = [each for each in POWER_TEMPLATES if _suits(each, wishes)] or list(POWER_TEMPLATES)
    template = wishes.template or stream(seed, "template").choice(suitable)
    require_options(template, wishes.training, legendary=wishes.legendary, streetwise=wishes.streetwise)
    phenotype, bred = wishes.phenotype, wishes.phenotype is not NORMAL_HUMAN
    home = wishes.affiliation or AFFILIATIONS[BREEDERS if bred else stream(seed, "home").choice(GREAT_HOUSES)]
    origin = origin_for(template, home, phenotype)
    fields = training.choose_fields(
        template, _as_bred(template, wishes), wishes.primaries, stream(seed, "fields"), for_exchange=wishes.streetwise
    )
    charter = Charter(template, wishes.level, fields, wishes.legendary)
    ranked = RANK in traits.standing_of(charter, origin)
    skills = training.learn(
        charter, origin, wishes.primaries, house, stream(seed, "skills"), officer=ranked, for_exchange=wishes.streetwise
    )
    remarks = []
    if bred and origin.realm is not Realm.CLAN:
        remarks.append(breach("Phenotype", f"Only the Clans breed the {phenotype.name} phenotype."))
    if wishes.streetwise:
        skills, exchanged = training.exchange(skills)
        charter = replace(charter, exchanged=exchanged)
        if not exchanged:
            remarks.append(note("Streetwise", "These fields give only one Protocol skill, so it stays."))
    with_abilities = template.fights if wishes.abilities is None else wishes.abilities
    figure = Figure(
        charter=charter,
        called=called(seed),
        post=stream(seed, "post").choice(TASTES[template.key].posts),
        age=stream(seed, "age").randint(*AGES),
        origin=origin,
        attributes=_attributes(charter, phenotype, stream(seed, "attributes")),
        traits=traits.choose_traits(charter, origin, phenotype, skills, house, stream(seed, "traits")),
        skills=tuple(Level(skill, level) for skill, level in skills.items()),
        abilities=_abilities(charter, list(skills), house, stream(seed, "abilities")) if with_abilities else (),
        phenotype=phenotype,
        remarks=tuple(remarks),
    )
    figure = _as_called_at_home(figure)
    return _commissioned(figure, house, today) if ranked else figure


def stream(seed: int, part: str) -> Random:
    return Random(f"{seed} {part}")


def called(seed: int) -> Called:
    return personal_names(1, (), stream(seed, "name"))[0]


def require_options(
    template: PowerTemplate, slots: Mapping[str, object], *, legendary: bool = False, streetwise: bool = False
) -> None:
    """An option that the template lacks has no price or place, so it cannot be represented."""
    if legendary and not template.legendary_tp:
        raise Invalid("Only a Heroic Officer can pay to become Legendary.", field="legendary")
    if streetwise and not template.may_exchange:
        raise Invalid("Only a Made Man can exchange Protocol for Streetwise.", field="streetwise")
    known = [slot.key for slot in template.slots]
    for key in slots:
        if key not in known:
            raise names.unknown(f"slot of a {template.name}", key, known, "training")


def _suits(template: PowerTemplate, wishes: Wishes) -> bool:
    options = {slot.key: slot.options for slot in template.slots}
    return (
        (bool(template.legendary_tp) or not wishes.legendary)
        and (template.may_exchange or not wishes.streetwise)
        and all(key in options and (not each or each in options[key]) for key, each in wishes.training.items())
    )


def _as_bred(template: PowerTemplate, wishes: Wishes) -> Mapping[str, Field | None]:
    """The fields that were asked for, and a phenotype's own in the first open slot that takes it."""
    asked, own = wishes.training, FIELDS.get(wishes.phenotype.field)
    slot = next((each for each in template.slots if each.key not in asked and own in each.options), None)
    # Where a slot was emptied, the others that depend on it must be free to stay empty too.
    if slot is None or own in asked.values() or None in asked.values():
        return asked
    return {**asked, slot.key: own}


def _as_called_at_home(figure: Figure) -> Figure:
    """In the Clans, only a Bloodname is a surname."""
    if figure.origin.realm is not Realm.CLAN or any(each.ref.key == TITLE for each in figure.traits):
        return figure
    return replace(figure, called=replace(figure.called, name=figure.called.name.split()[0]))


def _commissioned(figure: Figure, house: HouseRules, today: date | None) -> Figure:
    """Many services skip grades. The rank moves to the nearest high one that theirs uses in this year."""
    profile = figure.profile(house)
    service = service_of(Background(figure.called.name, profile, figure.origin, today=today))
    in_use = [each.level for each in CORPS[service.corps][SUGGESTED_GRADE:TOP_GRADE] if service.names(each)]
    grade = min(in_use, key=lambda level: abs(level - profile.tp(RANK)), default=profile.tp(RANK))
    return replace(figure, traits=tuple(Level(t.ref, grade) if t.ref.key == RANK else t for t in figure.traits))


def _attributes(charter: Charter, phenotype: Phenotype, chance: Random) -> dict[str, int]:
    """The points as assigned. The limits hold for the scores that the phenotype makes of them."""
    template, shifts = charter.template, phenotype.modifiers
    maxima = {key: most - max(0, shifts[key]) for key, most in phenotype.maxima.items()}
    scores = {key: (LEAST_SCORE if key in template.exempt else template.minimum) - shifts[key] for key in maxima}
    for _ in range(charter.attribute_points - sum(scores.values())):
        room = [key for key in scores if scores[key] < maxima[key]]
        # The nearer its maximum a score is, the less it draws, so that the favoured rise together.
        weights = [(maxima[key] - scores[key]) * (FAVOURED_WEIGHT if key in template.favoured else 1) for key in room]
        scores[chance.choices(room, weights)[0]] += 1
    return scores


def _abilities(charter: Charter, skills: Sequence[Ref], house: HouseRules, chance: Random) -> tuple[Held, ...]:
    trained = [skill for skill in skills if any(teaches(each, skill) for each in charter.training.values())]
    listed = house.catalogue(PILOT_ABILITIES)
    fitting = [kind for kind in listed if listed.get(kind.key) and not kind.subject and all(fit_of(kind, trained))]
    chosen: list[Held] = []
    for kind in chance.sample(fitting, len(fitting)):
        if len(chosen) < charter.abilities and not any(held.kind in excluded_by(kind) for held in chosen):
            chosen.append(Held(kind))
    return tuple(chosen)
