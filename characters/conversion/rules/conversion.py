"""Turns a MechWarrior 1, 2 or 3 sheet into a character for A Time of War, with a line for everything on it."""

from collections.abc import Iterator, Mapping, Sequence

from characters.affiliations.rules import Realm
from characters.arrivals.rules import Newcomer
from characters.building.rules import review
from characters.conversion.rules import attributes
from characters.conversion.rules.details import Details
from characters.conversion.rules.editions import Edition, OldTrait
from characters.conversion.rules.entries import MOST_ENTRIES, Entry, Part
from characters.conversion.rules.intake import take_in
from characters.conversion.rules.pricing import holdings_for
from characters.conversion.rules.results import Conversion, line_of
from characters.conversion.rules.skills import convert_skills
from characters.conversion.rules.subjects import Person
from characters.conversion.rules.traits import Tally, convert_traits
from characters.conversion.rules.worksheet import Outcome, Row, Worksheet
from characters.experience.rules import Budget
from characters.gear.rules.ratings import allowance
from characters.stats.rules import refs
from characters.stats.rules.book import NORMAL_HUMAN, Phenotype
from characters.stats.rules.profile import Profile, derive
from core.advice import Advice, Kind, breach, note
from core.dice.modifiers import Explained
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.house import HouseRules


def convert(
    edition: Edition, entries: Sequence[Entry], answers: Mapping[str, str], house: HouseRules | None = None
) -> Conversion:
    """`house` is the campaign's, if there is one. An answer that does not fit is reported, and the default taken."""
    if len(entries) > MOST_ENTRIES:
        raise Invalid(f"A sheet may list at most {MOST_ENTRIES} things, and this has {len(entries):,}.")
    sheet = Worksheet(edition, answers)
    for entry in entries:
        take_in(sheet, entry)
    newcomer, profile = _work_out(sheet, house or HouseRules())
    strays = tuple(_set_aside_unused_answers(sheet))
    lines = tuple(line_of(row, profile) for row in sorted(sheet.rows, key=lambda row: _place(edition, row)))
    build = _build(newcomer, profile)
    findings = [*review.review(build), *(review.campaign_limits(build) if house else ())]
    advice = [each for each in findings if each.kind is not Kind.CHOICE] + [*_clan_only(sheet, newcomer), *sheet.advice]
    return Conversion(edition, newcomer, profile, lines, tuple(dict.fromkeys(advice)), strays)


def _work_out(sheet: Worksheet, house: HouseRules) -> tuple[Newcomer, Profile]:
    details = Details(sheet)
    phenotype, age = details.phenotype(), details.age()
    scored = attributes.scored_rows(sheet)
    scores = attributes.base_scores(sheet, scored)
    person = Person(phenotype, scores, convert_skills(sheet))
    tallies = convert_traits(sheet, person, scored.get("SOC"))
    # Last, because Exceptional Attribute makes room for a share of ITN.
    attributes.settle_edge(sheet, scores, scored.get("ITN"), _maxima(phenotype, tallies))
    holdings = holdings_for(person, tallies, age, house)
    profile = derive(holdings, house, phenotype, age)
    for key in (key for key, score in scores.items() if profile.score(key) != score):
        sheet.tell_sources(refs.attribute(key), f"Phenotype and age alone make {key} {profile.score(key)}.")
    newcomer = Newcomer(
        name=details.name(),
        holdings=holdings,
        unspent=details.unspent(),
        money=details.money(profile.tp("wealth")),
        phenotype=phenotype,
        origin=details.origin(),
        age=age,
        gender=details.gender(),
    )
    return newcomer, profile


def _maxima(phenotype: Phenotype, tallies: Sequence[Tally]) -> dict[str, int]:
    raised = {tally.ref.subject for tally in tallies if tally.ref.key == "exceptional-attribute"}
    return {key: maximum + (key in raised) for key, maximum in phenotype.maxima.items()}


def _place(edition: Edition, row: Row) -> tuple[int, int]:
    """Attributes stand in the old book's order, and all else in the sheet's."""
    listed = list(edition.attributes)
    old = edition.attributes.get(row.names[-1]) if row.part is Part.ATTRIBUTE else None
    return list(Part).index(row.part), listed.index(old) if old else len(listed)


def _set_aside_unused_answers(sheet: Worksheet) -> Iterator[Invalid]:
    for answer in sheet.answers.unused:
        if answer.topic:
            row = sheet.add(Part.OTHER, Entry(f"The choice {answer.key.replace('.', ' ')}"), on_sheet=False)
            row.say(f"This sheet offers no such choice, so “{answer.value}” is not used.", Outcome.DROPPED)
        else:
            yield names.unknown("choice", answer.key, sheet.asked, f"choices.{answer.key}")


def _build(newcomer: Newcomer, profile: Profile) -> review.Build:
    """The character as the builder will review it. It has earned what it holds, and owns no gear yet."""
    return review.Build(
        profile=profile,
        budget=Budget(Explained(()), Explained(())),
        origin=newcomer.origin,
        unchosen=(),
        awarded={},
        possessions=(),
        allowance=allowance(profile, newcomer.origin.realm, None),
        balance=newcomer.money,
        starting_age=newcomer.age,
        is_new=False,
    )


def _clan_only(sheet: Worksheet, newcomer: Newcomer) -> Iterator[Advice]:
    realm = newcomer.origin.realm
    for _, old in sheet.holding(OldTrait):
        if old.clan_only and realm is not Realm.CLAN and (realm or newcomer.phenotype is NORMAL_HUMAN):
            yield (breach if realm else note)("Conversion", f"Only a Clan character may keep an {old.name}.")
