from characters.stats.rules.house import AID_POINTS
from core.rulebook.house import Basis, Group, Number, OneOf, SomeOf, Switch

TECH_LEVELS = "ABCDEF"

CERTIFICATION = Switch(
    "pilot_certification",
    "Pilot certification",
    "Piloting and Driving are at −1 for each weight class that a machine is above the Vehicle trait.",
    True,
    Basis.OPTION,
)
SUPERHEAVIES = Switch(
    "superheavies", "Superheavy machines", "Whether they exist. One takes 11 TP, or 13 to own.", True, Basis.OPTION
)
RATED_AS_MECHS = SomeOf(
    "rated_as_mechs",
    "Machines that cost as much as BattleMechs",
    "The Vehicle points of these types were not found. Those that are not ticked cost what combat vehicles do.",
    ["aerospace-fighter", "protomech"],
    Basis.UNCONFIRMED,
    options={
        "industrialmech": "IndustrialMechs",
        "battle-armor": "Battle armor",
        "aerospace-fighter": "Aerospace fighters",
        "conventional-fighter": "Conventional fighters",
        "protomech": "ProtoMechs",
    },
)
RANDOM_CLASSES = OneOf(
    "random_weight_classes",
    "Random replacements",
    "The weight class that 1D6 gives when a replacement roll fails.",
    "even",
    Basis.UNCONFIRMED,
    options={
        "light": "1-3 light, 4-5 medium, 6 heavy",
        "even": "1 light, 2-3 medium, 4-5 heavy, 6 assault",
        "heavy": "1 medium, 2-4 heavy, 5-6 assault",
    },
)
LENDER_SKILL = Number(
    "lender_skill",
    "A lender's Investigation",
    "What a lender adds to the roll against a borrower's Negotiation, unless the GM gives another figure.",
    3,
    Basis.UNCONFIRMED,
    low=0,
    high=15,
)
LOAN_INTEREST = Switch(
    "loan_interest", "Interest on loans", "Each loan rolls 2D6 for its percentage a month.", False, Basis.OPTION
)
WEALTH_CHECKS = Switch(
    "wealth_checks",
    "Wealth and Equipped checks",
    "In play, characters can roll Equipped to find things and Wealth to afford them, with no C-bills counted.",
    False,
    Basis.OPTION,
)
WORLD_TECH = OneOf(
    "world_tech",
    "Local technology",
    "The best Tech rating that is made locally, on a world with no USILR code. A code's first letter, A to F, is "
    "read as Tech F, E, D, C, B, B. Each Equipped check can name another.",
    "D",
    Basis.OPTION,
    options={letter: f"Tech {letter}" for letter in TECH_LEVELS},
)

ASSETS = Group(
    "Vehicles, implants and Wealth",
    (
        WEALTH_CHECKS,
        WORLD_TECH,
        CERTIFICATION,
        SUPERHEAVIES,
        RATED_AS_MECHS,
        RANDOM_CLASSES,
        LENDER_SKILL,
        LOAN_INTEREST,
        AID_POINTS,
    ),
)
