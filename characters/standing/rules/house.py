from characters.standing.rules.factions import NEUTRAL_GROUND, PLACES
from core.rulebook.house import Basis, Group, Number, OneOf

OUTRANKING = Number(
    "outranking",
    "Outranking someone",
    "Added to a social check by whoever outranks the other, and taken off by whoever is outranked. "
    "The Companion says who outranks whom, but gives it no number.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=5,
)
WIDE_GAP = Number(
    "outranking_wide_gap",
    "A wide gap in rank",
    "From this many grades or Title Ranks apart, the modifier for outranking counts twice.",
    4,
    Basis.UNCONFIRMED,
    low=1,
    high=25,
)
WHEREABOUTS = OneOf(
    "whereabouts",
    "Where the characters are",
    "Ranks and titles weigh differently at home and abroad. On neutral ground, each is weighed as the other "
    "party's people would weigh it.",
    NEUTRAL_GROUND.key,
    Basis.OPTION,
    options={place.key: place.name for place in PLACES},
)

STANDING = Group("Rank and title", (OUTRANKING, WIDE_GAP, WHEREABOUTS))
