from characters.abilities.rules.book import PILOT_ABILITIES
from core.rulebook.house import Basis, Caps, Group, Number, Switch

MOST_ABILITY_XP = 3000

ABILITIES_AT_CREATION = Switch(
    "abilities_at_creation",
    "Special pilot abilities for new characters",
    "They are meant to be earned in play. Off, a new character who buys one waits for the GM.",
    False,
    Basis.OPTION,
)
ABILITY_PRICES = Caps(
    "ability_prices",
    "Prices of special pilot abilities",
    "In XP, such as “Sniper 200, Marksman 100”. Nearly all of the core book's prices are unknown here; "
    "the Companion's run from 50 to 200.",
    {},
    Basis.UNCONFIRMED,
    catalogue=PILOT_ABILITIES,
    high=MOST_ABILITY_XP,
)
TRAINING_DAYS = Number(
    "training_days",
    "Days that a lesson takes",
    "By the campaign's date. A player who starts another lesson sooner waits for the GM.",
    7,
    Basis.UNCONFIRMED,
    low=0,
    high=365,
)
ADVANCED_NEED_LESSONS = Switch(
    "advanced_skills_need_lessons",
    "Advanced skills need a teacher",
    "In play, each new level of an Advanced skill takes a successful Training check as well as its XP.",
    False,
    Basis.UNCONFIRMED,
)

ABILITIES = Group("Advancement", (TRAINING_DAYS, ADVANCED_NEED_LESSONS, ABILITIES_AT_CREATION, ABILITY_PRICES))
