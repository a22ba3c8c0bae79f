"""How a contract's end is judged: what is still paid, and what it does to the unit's reputation."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from math import ceil

from campaigns.contracts.rules.house import BREACH_XP
from campaigns.contracts.rules.status import Status
from core.dice.modifiers import Explained, Modifier, nonzero
from core.months import months_after, months_between
from core.rounding import nearest
from core.rulebook.house import HouseRules

XP_A_MONTH = 1
# Each of these is multiplied by the contract's multiplier.
SUCCESS_XP, FAILURE_XP, CASUALTY_XP, SIGNING_AGAIN_XP, WAR_CRIMES_XP = 5, -10, -10, 1, -100


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Status
    months: int
    lost: int = 0
    personnel: int = 0
    objectives: int = 2  # these two count only in a partial success
    met: int = 1
    war_crimes: bool = False
    signs_again: bool = False

    @property
    def achieved(self) -> Fraction:
        if self.outcome is Status.PARTIAL:
            return Fraction(self.met, self.objectives)
        return Fraction(self.outcome is Status.SUCCESS)

    @property
    def tenths_lost(self) -> int:
        """A part of a tenth counts whole."""
        return ceil(Fraction(10 * self.lost, max(self.personnel, self.lost, 1)))


def months_served(starts: date, day: date) -> int:
    """A part of a month counts whole, even the first day of the first."""
    if day < starts:
        return 0
    whole = months_between(starts, day)
    return max(1, whole + (day > months_after(starts, whole)))


def reputation(verdict: Verdict, multiplier: int, house: HouseRules) -> Explained:
    """In hundredths of an XP, so that only the total is rounded."""
    partial = verdict.outcome is Status.PARTIAL
    judged = verdict.outcome in (Status.SUCCESS, Status.PARTIAL, Status.FAILURE)
    met, missed = (f"{n} of {verdict.objectives} objectives" for n in (verdict.met, verdict.objectives - verdict.met))
    weighted: dict[str, Fraction | int] = {
        f"{met} met" if partial else "Success": SUCCESS_XP * verdict.achieved,
        f"{missed} failed" if partial else "Failure": FAILURE_XP * (1 - verdict.achieved) * judged,
        "Breach (house value)": -house[BREACH_XP] * (verdict.outcome is Status.BREACH),
        f"Lost {verdict.lost:,} of {verdict.personnel:,}": CASUALTY_XP * verdict.tenths_lost,
        "War crimes": WAR_CRIMES_XP * verdict.war_crimes,
        "Signs again": SIGNING_AGAIN_XP * verdict.signs_again,
    }
    terms = [Modifier(label, nearest(Fraction(xp * multiplier))) for label, xp in weighted.items()]
    return Explained(nonzero(Modifier("Months served", 100 * XP_A_MONTH * verdict.months), *terms))


def whole_xp(hundredths: int) -> int:
    return nearest(Fraction(hundredths, 100))


def usual_settlement(verdict: Verdict, total: int, paid: int, *, escrow: bool) -> int:
    """What was paid stays paid. Escrow puts the rest beyond the reach of an employer who breaks faith."""
    earned = total if verdict.outcome is Status.EMPLOYER_BREACH and escrow else nearest(total * verdict.achieved)
    return max(0, earned - paid)
