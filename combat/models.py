"""Django looks for an app's models here. Each is defined in its feature."""

from combat.battlefield.models import Battlefield, PaintedHex
from combat.battlelords.armory.models import BattlelordListedArmor, BattlelordListedMatrix, BattlelordListedWeapon
from combat.battlelords.charts.models import BattlelordChart, BattlelordChartLine
from combat.battlelords.fighters.models import (
    Battlelord,
    BattlelordArmor,
    BattlelordCritical,
    BattlelordMatrix,
    BattlelordSkill,
    BattlelordSurvival,
    BattlelordWeapon,
    BattlelordWear,
)
from combat.battlelords.fights.models import BattlelordFight, BattlelordOrder, BattlelordRawSpot, BattlelordSeat
from combat.battlelords.wounds.models import BattlelordHit
from combat.battles.models import Battle, Critical, Effect, Harm, Participant, Side
from combat.beasts.models import Dose
from combat.cards.models import Card, DealtCard, Tally
from combat.designs.models import Design
from combat.encounters.models import Combatant, Encounter, Mark
from combat.gunnery.models import Shot
from combat.machines.models import Machine, Scar
from combat.megamek.models import ReadPart, Unmatched
from combat.personal.models import Action, Hit

__all__ = [
    "Action",
    "Battle",
    "Battlefield",
    "Battlelord",
    "BattlelordArmor",
    "BattlelordChart",
    "BattlelordChartLine",
    "BattlelordCritical",
    "BattlelordFight",
    "BattlelordHit",
    "BattlelordListedArmor",
    "BattlelordListedMatrix",
    "BattlelordListedWeapon",
    "BattlelordMatrix",
    "BattlelordOrder",
    "BattlelordRawSpot",
    "BattlelordSeat",
    "BattlelordSkill",
    "BattlelordSurvival",
    "BattlelordWeapon",
    "BattlelordWear",
    "Card",
    "Combatant",
    "Critical",
    "DealtCard",
    "Design",
    "Dose",
    "Effect",
    "Encounter",
    "Harm",
    "Hit",
    "Machine",
    "Mark",
    "PaintedHex",
    "Participant",
    "ReadPart",
    "Scar",
    "Shot",
    "Side",
    "Tally",
    "Unmatched",
]
