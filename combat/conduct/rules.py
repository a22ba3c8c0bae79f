from combat.fighters.rules.fighter import Arm, Fighter
from combat.personal.rules.budget import Cost
from core.dice.checks import Check
from core.dice.modifiers import Modifier

QUICK_TO_DRAW = ("pistol", "revolver", "knife", "dagger")


def first_aid(medic: Fighter, patient: Fighter) -> Check:
    """Someone who treats themselves takes their injury modifier only once."""
    injury = Modifier("Patient's injury", 0 if medic is patient else patient.health.injury_modifier)
    return medic.first_aid.plus(*medic.penalties, injury)


def needs_first_aid(patient: Fighter) -> bool:
    return patient.health.condition.bleeding and not patient.health.condition.dead


def cost_to_draw(fighter: Fighter, arm: Arm) -> Cost:
    words = f"{arm.name} {arm.item.category if arm.item else ''}".casefold()
    return Cost.INCIDENTAL if fighter.quick_draw and any(word in words for word in QUICK_TO_DRAW) else Cost.SIMPLE
