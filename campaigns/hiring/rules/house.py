from core.rulebook.house import Basis, Group, Number, OneOf

AFTER_A_GAIN, ALWAYS, BY_THE_GM = "after_a_gain", "always", "gm"

EQUIP_STEP = Number(
    "connections_equip_step",
    "Connections: TP for +1 on the employer",
    "Stands in for the Equip column of the core book's Connections table, which we do not have.",
    3,
    Basis.UNCONFIRMED,
    1,
    11,
)
WEALTH_STEP = Number(
    "connections_wealth_step",
    "Connections: TP for ±1 on the mission",
    "Stands in for the Wealth column of the same table.",
    2,
    Basis.UNCONFIRMED,
    1,
    11,
)
FAME_STEP = Number(
    "negotiation_reputation_step",
    "Personal Reputation: TP for ±1 in contract talks",
    "The Companion says that a negotiator's own Reputation counts, but not for how much.",
    1,
    Basis.UNCONFIRMED,
    1,
    6,
)
STAND_IN = Number(
    "stand_in_skill",
    "Skill of a leader with no sheet",
    "The Protocol and Negotiation modifier of a unit that no character leads.",
    2,
    Basis.OPTION,
    0,
    15,
)
HIRED = Number(
    "hired_negotiator_skill",
    "Skill of a hired negotiator",
    "A regular one's Negotiation modifier. A green one has 1 less, a veteran 1 more and an elite one 2 more.",
    4,
    Basis.UNCONFIRMED,
    1,
    15,
)


def _grade(name: str, default: int) -> Number:
    help = f"The Negotiation modifier of an employer's {name}-grade NPC. The core book has the real figure."
    return Number(
        f"{name.lower()}_negotiator_skill", f"Skill of a {name} negotiator", help, default, Basis.UNCONFIRMED, 0, 15
    )


SOLDIER, SAVANT, BOSS = _grade("Soldier", 3), _grade("Savant", 5), _grade("Boss", 7)
ANSWERS = OneOf(
    "employer_answers",
    "The employer's turn in contract talks",
    "By itself, the employer goes for whichever open term is on the highest row. When it passes, the talks end.",
    AFTER_A_GAIN,
    Basis.OPTION,
    {
        AFTER_A_GAIN: "Answers a gain, or else passes",
        ALWAYS: "Answers every attempt",
        BY_THE_GM: "Waits for the GM",
    },
)

HIRING = Group("Finding work", (EQUIP_STEP, WEALTH_STEP, FAME_STEP, STAND_IN, HIRED, SOLDIER, SAVANT, BOSS, ANSWERS))
