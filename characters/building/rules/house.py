from characters.affiliations.rules import AFFILIATIONS
from characters.experience.rules import SEASONING, STARTING_XP
from characters.stats.rules.book import PHENOTYPES, TRAITS
from core.rulebook.house import Basis, Caps, Group, Number, OneOf, SomeOf, Switch

APPROVAL = OneOf(
    "approval",
    "Builds that wait for a GM",
    "A waiting character can already be played. Once approved, it joins the queue again if its player breaks a rule.",
    "all",
    Basis.OPTION,
    options={"all": "Every build", "breaches": "Only those that break a rule"},
)
NATIONALIZING = Switch(
    "nationalizing",
    "Nationalizing",
    "A character built with points may take an affiliation, and pay for its package of attributes, traits and skills.",
    True,
    Basis.OPTION,
)
MAX_STARTING_AGE = Number(
    "max_starting_age",
    "Oldest new character",
    "Seasoning pays for every year, so a greater age is a breach that waits for the GM.",
    50,
    Basis.OPTION,
    low=1,
    high=150,
)
ALLOWED_AFFILIATIONS = SomeOf(
    "affiliations",
    "Allowed affiliations",
    "Choosing another is a breach that waits for the GM.",
    [affiliation.key for affiliation in AFFILIATIONS],
    Basis.OPTION,
    options={affiliation.key: affiliation.name for affiliation in AFFILIATIONS},
)
ALLOWED_PHENOTYPES = SomeOf(
    "phenotypes",
    "Allowed phenotypes",
    "Choosing another is a breach that waits for the GM.",
    [phenotype.key for phenotype in PHENOTYPES],
    Basis.OPTION,
    options={phenotype.key: phenotype.name for phenotype in PHENOTYPES},
)
ATTRIBUTE_MINIMUM = Number(
    "attribute_minimum",
    "Lowest attribute",
    "The Companion only forbids going below 0; the core book is remembered as asking for 1.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=4,
)
MAX_TRAIT_TP = Number(
    "max_trait_tp",
    "Highest level of any trait",
    "For new characters, in trait points either side of zero.",
    15,
    Basis.OPTION,
    low=0,
    high=15,
)
MAX_NEGATIVE_TP = Number(
    "max_negative_tp",
    "Most points from flaws",
    "The sum of a new character's negative traits. The Companion's Sniper has 8.",
    20,
    Basis.OPTION,
    low=0,
    high=100,
)
TRAIT_CAPS = Caps(
    "trait_caps",
    "Caps on single traits",
    "For new characters, such as “Wealth 3, Vehicle 6, Fast Learner 0”. A cap of 0 bars the trait.",
    {},
    Basis.OPTION,
    catalogue=TRAITS,
    high=15,
)

CREATION = Group(
    "New characters",
    (
        STARTING_XP,
        APPROVAL,
        SEASONING,
        MAX_STARTING_AGE,
        NATIONALIZING,
        ALLOWED_AFFILIATIONS,
        ALLOWED_PHENOTYPES,
        ATTRIBUTE_MINIMUM,
        MAX_TRAIT_TP,
        MAX_NEGATIVE_TP,
        TRAIT_CAPS,
    ),
)
