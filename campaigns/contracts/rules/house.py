from campaigns.contracts.rules.book import Mission
from core.rulebook.house import Basis, Group, HouseRules, Number

BREACH_XP = Number(
    "contract_breach_xp",
    "Reputation lost for a breach",
    "XP for each point of the contract's multiplier. The Companion's table has no figure here.",
    25,
    Basis.UNCONFIRMED,
    0,
    200,
)
RETAINER_BONUS = Number(
    "retainer_combat_bonus",
    "Retainer's combat bonus",
    "The percentage added to a Retainer's pay if the unit has to fight.",
    15,
    Basis.OPTION,
    10,
    20,
)
BORDER_BONUS = Number(
    "border_garrison_bonus",
    "Border Garrison's combat bonus",
    "The percentage added to a border Garrison's pay if the unit has to fight. The Companion gives no figure.",
    10,
    Basis.UNCONFIRMED,
    0,
    100,
)
SIGNING_AGAIN_DAYS = Number(
    "signing_again_days",
    "Days to sign again",
    "How soon after a contract another with the same employer still earns reputation.",
    14,
    Basis.UNCONFIRMED,
    0,
    365,
)

CONTRACTS = Group("Contracts", (BREACH_XP, RETAINER_BONUS, BORDER_BONUS, SIGNING_AGAIN_DAYS))


def usual_combat_bonus(mission: Mission, house: HouseRules, *, border: bool) -> int:
    if mission.key == "retainer":
        return house[RETAINER_BONUS]
    return house[BORDER_BONUS] if border and mission.key == "garrison" else 0
