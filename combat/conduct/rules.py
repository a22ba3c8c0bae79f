from characters.care.rules.treatments import Case
from characters.health.rules.injuries import Treatment
from characters.health.rules.vitality import Health
from combat.fighters.rules.fighter import Arm, Fighter
from combat.personal.rules.budget import Cost
from core.dice.checks import Check

QUICK_TO_DRAW = ("pistol", "revolver", "knife", "dagger")


def first_aid(medic: Fighter, patient: Fighter) -> Check:
    own = medic.first_aid.plus(*medic.patience, *medic.penalties)
    return Case(Treatment.FIRST_AID, patient.health).check(own, on_self=medic is patient)


def after_first_aid(patient: Fighter, margin: int) -> Health:
    return Case(Treatment.FIRST_AID, patient.health).after(margin)


def needs_first_aid(patient: Fighter) -> bool:
    return patient.health.condition.bleeding and not patient.health.condition.dead


def cost_to_draw(fighter: Fighter, arm: Arm) -> Cost:
    words = f"{arm.name} {arm.item.category if arm.item else ''}".casefold()
    return Cost.INCIDENTAL if fighter.quick_draw and any(word in words for word in QUICK_TO_DRAW) else Cost.SIMPLE
