from combat.fighters.rules.fighter import Fighter
from core.dice.checks import Check
from core.dice.modifiers import Modifier


def first_aid(medic: Fighter, patient: Fighter) -> Check:
    """Someone who treats themselves takes their injury modifier only once."""
    injury = Modifier("Patient's injury", 0 if medic is patient else patient.health.injury_modifier)
    return medic.first_aid.plus(*medic.penalties, injury)
