"""What a neural interface does to its wearer: feedback in battle, and decay over the years."""

from dataclasses import replace
from datetime import date
from enum import StrEnum

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.anatomy import BodyPart
from characters.health.rules.blows import Blow
from characters.sheet.rules import Sheet
from characters.stats.rules.checks import Attempt
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import Implant
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.errors import Conflict
from core.months import months_after

ORDEAL = Attempt(attributes=("BOD", "WIL"))
DECAY_ROLL = "neural decay"
FEEDBACK = Damage(0, DamageType.SPECIAL, 2)


class Cause(StrEnum):
    STRUCTURE = "structure damage"
    CRITICAL = "critical hit"


def feedback_check(sheet: Sheet) -> Check:
    return replace(sheet.check(ORDEAL), label="VDNI feedback")


def causes_for(vdni: Implant) -> list[Cause]:
    return [Cause.CRITICAL] if vdni.is_a(Kind.BUFFERED) else list(Cause)


def require_feedback(implant: Implant, cause: Cause) -> None:
    if not implant.is_a(Kind.VDNI):
        raise Conflict(f"{implant.name} is no neural interface for a vehicle.")
    if cause not in causes_for(implant):
        raise Conflict(f"{implant.name} passes on only critical hits.")


def feedback(margin: int) -> Blow | None:
    failure = (Modifier("Margin of failure", -margin),)
    return Blow(FEEDBACK, failure, ignores_armor=True, aimed_at=BodyPart.HEAD) if margin < 0 else None


def next_anniversary(fitted_on: date, today: date, years: int) -> date:
    """The first after today, of those that come every so many years."""
    count = max(1, (today.year - fitted_on.year) // years)
    while (day := months_after(fitted_on, 12 * years * count)) <= today:
        count += 1
    return day
