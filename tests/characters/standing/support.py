"""People with a rank or a title, made in a line and without a database."""

from datetime import date

from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS, Origin
from characters.standing.rules.background import Background
from characters.standing.rules.choices import Choices
from characters.standing.rules.factions import PLACES
from characters.standing.rules.ladders import GRADES
from characters.standing.rules.precedence import precedence
from characters.standing.rules.standing import Standing
from tests.characters.support import profile

DAVION, KURITA, LIAO = "Federated Suns", "Draconis Combine", "Capellan Confederation"
MARIK, STEINER, RASALHAGUE = "Free Worlds League", "Lyran Alliance", "Free Rasalhague Republic"
CANOPUS, TAURUS, OUTWORLDS, MARIAN = (
    "Magistracy of Canopus",
    "Taurian Concordat",
    "Outworlds Alliance",
    "Marian Hegemony",
)
BLAKE = "Word of Blake"
OFFICER_FIELD = dict.fromkeys(("Administration", "Leadership", "Melee Weapons", "Protocol/Lyran", "Training"), 20)


def someone(home, grade="", title=None, *, year=3075, tp=None, trained=True, **more):
    """`home` is an affiliation or a part of one, and `tp` gives other traits. The rest are choices."""
    part = SUB_AFFILIATIONS.get(home)
    origin = Origin(AFFILIATIONS.find(part.parent if part else home), None, part, CASTES.get(more.pop("caste", "")))
    xp = {name: 100 * points for name, points in (tp or {}).items()} | (OFFICER_FIELD if trained else {})
    if grade:
        xp["Rank"] = GRADES[grade].xp
        more = {"corps": GRADES[grade].corps, "at_grade": grade} | more
    if title is not None:
        xp["Title"] = 100 * (title + 2)
    person = profile(xp, phenotype=more.pop("phenotype", "normal-human"))
    gender, is_new = more.pop("gender", ""), more.pop("is_new", False)
    return Standing(Background(home, person, origin, Choices(**more), gender, 40, date(year, 3, 1), is_new))


def meet(first, second, where="neutral"):
    return precedence(first.person, second.person, PLACES.find(where))


def contest(first, second, basis, where="neutral"):
    """Both measures, and the sign of the first's lead."""
    (found,) = [each for each in meet(first, second, where).contests if each.basis == basis]
    return str(found.first), str(found.second), (found.lead > 0) - (found.lead < 0)
