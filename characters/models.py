"""Django looks for an app's models here. Each is defined in its feature."""

from characters.abilities.models import Ability
from characters.assets.models import Loan, Purchase, Repayment, Vehicle
from characters.exchange.models import ShareLink
from characters.experience.models import Lesson, XpAward
from characters.gear.models import Gear
from characters.health.models import Injury, Vitals
from characters.identity.models import Breach, Character
from characters.legality.models import LocalLaw, Permit
from characters.life_modules.models import LifeStage
from characters.power.models import Contact, PowerNpc, Tie
from characters.protomechs.models import ProtoMech, ProtoWeapon
from characters.sheet.models import RolledCheck
from characters.shop.models import Kit, KitLine, Stashed
from characters.standing.models import Station
from characters.stats.models import Feature, Fitting, Stat, XpLine
from characters.suits.models import Suit, SuitFitting, SuitScar
from characters.workshop.models import Routine

__all__ = [
    "Ability",
    "Breach",
    "Character",
    "Contact",
    "Feature",
    "Fitting",
    "Gear",
    "Injury",
    "Kit",
    "KitLine",
    "Lesson",
    "LifeStage",
    "Loan",
    "LocalLaw",
    "Permit",
    "PowerNpc",
    "ProtoMech",
    "ProtoWeapon",
    "Purchase",
    "Repayment",
    "RolledCheck",
    "Routine",
    "ShareLink",
    "Stashed",
    "Stat",
    "Station",
    "Suit",
    "SuitFitting",
    "SuitScar",
    "Tie",
    "Vehicle",
    "Vitals",
    "XpAward",
    "XpLine",
]
