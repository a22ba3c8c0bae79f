from campaigns.units.rules.force import FEWEST_LANCES
from campaigns.units.rules.house import ANTI_MECH_PAY, BASE_PAY, OFFICER_PAY, QUALITY_PAY
from campaigns.units.rules.pay import OVERHEAD, Quality, usual_rate
from campaigns.units.rules.roles import ROLES
from core.rulebook.house import HouseRules
from core.rulebook.shown import Cell, Rows, Tables, Topic, ruled
from core.spelling import money, percent

TABLES = Tables(Topic.CONTRACTS, __file__)


@TABLES.built(
    "pay",
    "Monthly pay",
    "Role",
    *(each.capitalize() for each in Quality),
    files=["roles"],
    note=f"In C-bills. Overhead is {percent(OVERHEAD)} of the payroll.",
)
def _pay(house: HouseRules) -> Rows:
    for role in ROLES:
        yield (
            role.name,
            *(
                Cell(money(usual_rate(house, role, each).salary), QUALITY_PAY.get(each, BASE_PAY.get(role.key)))
                for each in Quality
            ),
        )


@TABLES.built("pay-factors", "Factors on pay", "Factor", "Of the usual pay")
def _factors(house: HouseRules) -> Rows:
    return [
        (rule.name, ruled(house, rule, "{}%".format)) for rule in (*QUALITY_PAY.values(), OFFICER_PAY, ANTI_MECH_PAY)
    ]


@TABLES.built("force-sizes", "Sizes of force", "Size", "Lances, at least")
def _sizes(house: HouseRules) -> Rows:
    return [(size.capitalize(), lances) for size, lances in reversed(FEWEST_LANCES.items())]
