"""The people of a MekHQ campaign or personnel export, from any version."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from characters.abilities.rules.book import PILOT_ABILITIES, Held
from characters.affiliations.rules import Origin
from characters.exchange.rules import spellings
from characters.exchange.rules.intake import NO_PLACE, NOT_IN_BOOK, Intake, Person, one_line
from characters.health.rules.vitality import Condition
from characters.identity.rules import age_on
from characters.stats.rules.book import ATTRIBUTES, TRAITS
from characters.stats.rules.refs import StatKind
from core.errors import Invalid
from core.files.uploads import Upload
from core.files.xml_files import Element, read_elements, root_of
from core.rulebook.house import HouseRules
from core.spelling import number, read_date

MOST_NAMES = 1000
TOP_FIGURE = 1000
# By element, the trait and its sign: MekHQ counts a flaw's points upwards.
TRAIT_ELEMENTS = {
    "connections": ("Connections", 1),
    "wealth": ("Wealth", 1),
    "reputation": ("Reputation", 1),
    "extraIncome": ("Extra Income", 1),
    "unlucky": ("Unlucky", -1),
    "bloodmark": ("Bloodmark", -1),
}
TRAIT_PREFIX = re.compile(r"^(atow|flaw)_")
CAMPAIGN_FIGURES = {"rank": "MekHQ rank number", "hits": "Hits taken", "totalMoney": "Money earned"}
# Old versions number these.
GENDERS = {"0": "male", "1": "female"}
STATUSES = {"0": "ACTIVE", "1": "RETIRED", "2": "KIA", "3": "MIA"}
ROLES = {"1": "MechWarrior", "2": "Aerospace pilot"}


def recognises(upload: Upload) -> bool:
    return root_of(upload) in ("personnel", "campaign")


def read(upload: Upload, house: HouseRules) -> Iterator[Person]:
    today, names = None, set[str]()
    for element in read_elements(upload, _is_wanted):
        if element.tag == "calendar":
            today = _day(upload, element)
            continue
        # A name that the book lacks is slow to rule out, so their variety is bounded as well as their number.
        names |= {skill.value("type") for skill in element.all("skill")} | set(_options(element))
        if len(names) > MOST_NAMES:
            raise upload.problem(f"It names more than {MOST_NAMES:,} different skills and abilities.", element.line)
        yield _person(Intake(upload, house), element, today)


def _is_wanted(path: Sequence[str]) -> bool:
    """Those for hire are listed elsewhere, under the market."""
    if path[-1] == "calendar":
        return list(path) == ["campaign", "info", "calendar"]
    return path[-1] == "person" and len(path) > 1 and path[-2] == "personnel" and not any("Market" in t for t in path)


def _person(intake: Intake, person: Element, today: date | None) -> Person:
    if (phenotype := person.value("phenotype")) not in ("", "0", "NONE"):
        intake.set_phenotype(phenotype, person.line)
    _read_attributes(intake, person.first("atowAttributes"))
    _read_traits(intake, person)
    abilities = _read_options(intake, person)
    for skill in person.all("skill"):
        _read_skill(intake, skill)
    for tag, label in CAMPAIGN_FIGURES.items():
        if re.search("[1-9]", figure := person.value(tag)):
            intake.skip(f"{label} {figure}", "It depends on that campaign's settings.", person.line)
    born = _day(intake.upload, person.first("birthday"))
    status = STATUSES.get(person.value("status"), person.value("status")) or "ACTIVE"
    full_name = " ".join(person.value(tag) for tag in ("givenName", "surname", "bloodname"))
    newcomer = intake.newcomer(
        full_name.strip() or person.value("name"),
        {"biography": person.value("biography")},
        **(intake.age(age_on(born, today), person.line) if born and today else {}),
        born=born,
        abilities=abilities,
        unspent=intake.whole(person.value("xp") or 0, "xp", person.line),
        gender=GENDERS.get(person.value("gender"), person.value("gender")),
        concept=_concept(person),
        origin=_origin(intake, person),
        condition=Condition(dead=status == "KIA" or bool(person.value("deathday"))),
    )
    absence = "" if status == "ACTIVE" else _worded(status)
    return Person(newcomer, tuple(intake.unused), is_npc=True, absence=absence)


def _read_attributes(intake: Intake, scores: Element | None) -> None:
    for each in scores.children if scores else ():
        if ATTRIBUTES.get(each.tag):
            intake.level(StatKind.ATTRIBUTE, each.tag, _figure(intake, each), each.line)
    intake.assume_ordinary_attributes()


def _read_traits(intake: Intake, person: Element) -> None:
    for each in person.children:
        if each.tag in TRAIT_ELEMENTS and (points := _figure(intake, each)):
            name, sign = TRAIT_ELEMENTS[each.tag]
            intake.level(StatKind.TRAIT, name, points if sign > 0 else -abs(points), each.line)


def _read_options(intake: Intake, person: Element) -> tuple[Held, ...]:
    """MekHQ lists pilot abilities and traits together, each as a key and then perhaps what it is about."""
    abilities = []
    for option in dict.fromkeys(_options(person)):
        key, _, subject = one_line(option).partition(" ")
        name = TRAIT_PREFIX.sub("", key).replace("_", " ")
        if ability := intake.house.catalogue(PILOT_ABILITIES).known(name):
            abilities.append(Held(ability, subject if ability.subject else ""))
        elif TRAITS.get(name) or TRAIT_PREFIX.match(key):
            intake.level(StatKind.TRAIT, name, None, person.line)
        else:
            intake.skip(f"Ability: {_worded(option)}", NOT_IN_BOOK, person.line)
    return tuple(abilities)


def _options(person: Element) -> list[str]:
    return [option for tag in ("advantages", "implants") for option in person.value(tag).split("::") if option]


def _read_skill(intake: Intake, skill: Element) -> None:
    name = skill.value("type")
    if not name:
        raise intake.upload.problem("A skill has no type.", skill.line)
    intake.level(StatKind.SKILL, name, _figure(intake, skill.first("level")), skill.line)
    for tag, label in (("bonus", "a bonus of"), ("xpProgress", "XP towards the next level,")):
        if figure := _figure(intake, skill.first(tag)):
            intake.skip(f"{name}: {label} {number(figure)}", NO_PLACE, skill.line)


def _figure(intake: Intake, element: Element | None) -> int:
    return intake.whole(element.text or 0, element.tag, element.line, TOP_FIGURE) if element else 0


def _day(upload: Upload, element: Element | None) -> date | None:
    """Old versions add a time of day."""
    try:
        return read_date(re.sub(r"[ T]\d+:\d+.*", "", element.text[:60])) if element and element.text else None
    except Invalid as error:
        raise upload.problem(error.message, element.line if element else None) from None


def _concept(person: Element) -> str:
    role, callsign = person.value("primaryRole"), person.value("callsign")
    role = ROLES.get(role, "") if role.isdecimal() or role == "NONE" else _worded(role)
    return one_line(", ".join(filter(None, (role, f"“{callsign}”" if callsign else ""))))


def _origin(intake: Intake, person: Element) -> Origin:
    faction = one_line(person.value("faction"))
    origin = spellings.origin_called(faction)
    if faction and not origin:
        intake.skip(f"Faction {faction}", NOT_IN_BOOK, person.line)
    return origin or Origin()


def _worded(constant: str) -> str:
    """MEK_TECH is "Mech tech", and KIA stays as it is."""
    words = spellings.respelled("role", one_line(constant).replace("_", " ")).ours
    return words if len(words) <= 3 else words.capitalize().replace("Mechwarrior", "MechWarrior")
