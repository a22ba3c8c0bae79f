"""What each faction asks of those who hold its ranks and titles."""

from collections.abc import Iterator

from characters.standing.rules import peerage
from characters.standing.rules.background import CITIZENSHIP, TITLE, Background
from characters.standing.rules.choices import Peerage, Tenure
from characters.standing.rules.dealings import PARIAH_LOSES, must_answer_to_blake
from characters.standing.rules.factions import (
    BLAKE,
    CANOPUS,
    COMSTAR,
    KURITA,
    LIAO,
    MARIAN,
    ORDERS,
    OUTWORLDS,
    RASALHAGUE,
    SECOND_LEAGUE,
    STAR_LEAGUE,
    STEINER,
    TAURUS,
    THE_CLANS,
)
from characters.standing.rules.peerage import FIRST_LORD, PATRICIAN_FROM, SOVEREIGN, TP_OVER_RANK
from characters.standing.rules.person import Person
from characters.standing.rules.rank import Rank
from characters.standing.rules.title import ELECTIVE, Honor, Title
from core.advice import Advice, breach, choice, note
from core.spelling import listing

YOUNGEST_RECRUIT = 16
SOCIAL_GENERALS = (range(3030), range(3057, 3068))
LYRAN_PATRONAGE = {TITLE: 1, "reputation": 1, "connections": 5, "property": 3}
PEERAGE_NEEDS = {
    Peerage.SHENG: "A Sheng needs Property or Reputation +3.",
    Peerage.FRONESS: "A Froness needs both Connections and Reputation +4.",
    Peerage.DURACHI: "A Durachi needs both Wealth and Extra Income +3.",
    Peerage.PATRICIAN: f"Patricians begin at T{PATRICIAN_FROM}.",
}


def review(who: Background, person: Person) -> tuple[Advice, ...]:
    rank, title, found = person.rank, person.title, list(_outworlds_property(who))
    if rank:
        found += [breach("Rank", text) for text, broken in _rank_rules(who, person, rank).items() if broken]
        found += _rank_notes(who, rank)
    if title:
        rules = _clan_rules(who, title) if title.nobility is THE_CLANS else _title_rules(who, person, title)
        found += [breach("Title", text) for text, broken in rules.items() if broken]
        found += _title_notes(who, person, title)
    elif (trait := who.trait(TITLE)) and trait.bought == TP_OVER_RANK:
        text = "A Title of 2 TP is only for the heir of a Lyran knight. Others begin at 3 TP."
        found.append(breach("Title", text) if who.is_new else note("Title", text))
    return tuple(found)


def _rank_rules(who: Background, person: Person, rank: Rank) -> dict[str, bool]:
    grade, faction, tp, field = rank.grade, rank.service.faction, who.profile.tp, rank.service.designation
    officer = grade.level if grade.is_officer else -1
    excused = THE_CLANS in (who.birthplace, faction) or (faction is CANOPUS and who.choices.commission_bought)
    missing = [] if excused or not grade.is_officer else who.officer_skills_missing
    patronage = any(tp(key) >= points for key, points in LYRAN_PATRONAGE.items())
    patrician = person.title is not None and person.title.peerage is Peerage.PATRICIAN
    clan = person.clanship and not person.clanship.trueborn and person.clanship.clan
    return {
        f"An officer needs the whole Officer field. Missing: {listing(missing)}.": bool(missing),
        f"{grade} is out of reach at creation.": who.is_new and not grade.at_creation,
        "In these years a Lyran O6 or higher needs a Title, Reputation +1, Connections +5 or Property +3.": (
            faction is STEINER and officer >= 6 and not patronage and any(who.year in era for era in SOCIAL_GENERALS)
        ),
        "A Marian who is no patrician needs Connections +4 to rise above O1.": (
            faction is MARIAN and officer > 1 and not patrician and tp("connections") < 4
        ),
        f"That many years in one grade would have begun before the age of {YOUNGEST_RECRUIT}.": (
            faction in ORDERS and rank.years > max(0, who.age - YOUNGEST_RECRUIT)
        ),
        "The freeborn cannot serve in this Clan.": bool(clan and clan.freeborn is None),
        "ComStar has closed this field of service.": bool(
            faction is COMSTAR and field and who.year >= field.comstar_ends
        ),
    }


def _rank_notes(who: Background, rank: Rank) -> Iterator[Advice]:
    if rank.spare_xp:
        text = f"The service has nothing between {rank.grade} and what was paid for, so {rank.spare_xp:,} XP is spare."
        yield note("Rank", f"{text} Keep it towards a promotion, or take it back on the Rank tab.")
    if (rank.service.ladder.key, str(rank.grade)) == ("lcaf", "O5") and not rank.named_by_choice:
        yield choice("Rank", "A Lyran O5 picks a name: Hauptmann-Kommandant in the field, Leutnant-Colonel on staff.")


def _clan_rules(who: Background, title: Title) -> dict[str, bool]:
    bloodname = title.honor is Honor.BLOODNAME
    return {
        "A Bloodname needs Trueborn.": bloodname and not who.profile.has(CITIZENSHIP),
        "A Bloodname keeps its level for life.": bloodname and who.title_changed_in_play,
    }


def _title_rules(who: Background, person: Person, title: Title) -> dict[str, bool]:
    realm, rank, has, tp = title.nobility, title.rank, who.profile.has, who.profile.tp
    heir, patrician = title.tenure is Tenure.HEIR, title.peerage is Peerage.PATRICIAN
    officer = person.rank.grade.level if person.rank and person.is_officer else -1
    rules = {
        "The First Lord's title is out of reach at creation.": who.is_new and rank == FIRST_LORD,
        "The second Star League elects its First Lord, who has no heir.": (
            heir and rank + 1 >= FIRST_LORD and who.year >= SECOND_LEAGUE.start
        ),
        "The Director-General must hold O8 or higher.": realm is STAR_LEAGUE and rank == SOVEREIGN and officer < 8,
        "Only a Lyran can be a knight's heir.": heir and rank < 2 and realm is not STEINER,
        f"{realm.name} titles are not inherited.": realm in ELECTIVE and title.tenure is not Tenure.APPOINTED,
        "A Combine title of T3 or higher needs In For Life.": realm is KURITA and rank >= 3 and not has("in-for-life"),
        f"A {realm.name} title needs Citizenship.": realm in (LIAO, MARIAN) and not has(CITIZENSHIP),
        "Only a Sheng can be an heir.": heir and title.peerage is Peerage.BARDUC,
        "A Rasalhagian title needs Reputation +2.": realm is RASALHAGUE and tp("reputation") < 2,
        "From T5, a Rasalhagian title needs Connections +4.": realm is RASALHAGUE
        and rank >= 5
        and tp("connections") < 4,
        "The Outworlds have only elected posts, at T7, T9 and T11. Swap any other Title for Reputation or Wealth.": (
            realm is OUTWORLDS and rank != FIRST_LORD and not peerage.own_titles(realm, rank, who.year)
        ),
        "A plebeian stops at T3.": title.peerage is Peerage.PLEBEIAN and rank >= PATRICIAN_FROM,
        "A patrician needs Property.": patrician and not has("property"),
        "A patrician starts play as an officer, O0 or higher.": patrician and who.is_new and officer < 0,
    }
    if title.peerage in PEERAGE_NEEDS:
        rules[PEERAGE_NEEDS[title.peerage]] = not peerage.qualifies(title.peerage, rank, who.profile.in_force)
    return rules


def _title_notes(who: Background, person: Person, title: Title) -> Iterator[Advice]:
    best = peerage.highest_peerage(title.nobility, title.rank, who.profile.in_force)
    if best and best is not title.peerage and not who.choices.peerage:
        yield note(
            "Title", f"Secret traits qualify for the {best.capitalize()}. It counts once chosen on the Rank tab."
        )
    if title.nobility is TAURUS and not (person.rank or who.profile.has("property")):
        yield note("Title", "Without Rank or Property, a Taurian title carries no office.")
    if must_answer_to_blake(who, person):
        yield choice("Title", f"The Word of Blake demands it: renounce the title, or lose {PARIAH_LOSES} Reputation.")
    elif person.allegiance is BLAKE and who.choices.kept_title and who.profile.tp("reputation") < 0:
        yield note("Title", "With a title and a Reputation below 0, the Word of Blake may expel them.")
    elif person.title_is_dormant:
        yield note("Title", f"In {person.allegiance.name} a title lies dormant, and using it invites punishment.")


def _outworlds_property(who: Background) -> Iterator[Advice]:
    tp = who.profile.tp
    if who.home is OUTWORLDS and tp("property") > max(5, tp("wealth"), tp("connections"), tp(TITLE)):
        yield breach("Property", "In the Outworlds, Property above 5 TP needs as much Wealth or Connections.")
