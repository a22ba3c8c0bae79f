from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic
from core.spelling import signed

TABLES = Tables(Topic.LIFE, __file__)


@TABLES.built(
    "affiliations", "Affiliations and castes", "Name", "Kind", "Cost, XP", "Gives", files=["modules", "awards"]
)
def _affiliations(house: HouseRules) -> Rows:
    for each in (*AFFILIATIONS, *SUB_AFFILIATIONS, *CASTES):
        kind = f"Of: {AFFILIATIONS[each.parent].name}" if AFFILIATIONS.holds(each.parent) else each.kind.capitalize()
        yield (
            each.name,
            kind,
            each.cost or None,
            "; ".join(
                f"{award.fixed.name if award.fixed else award.offer} {signed(award.xp)}" for award in each.awards
            ),
        )
