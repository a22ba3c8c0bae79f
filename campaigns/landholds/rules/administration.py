"""The yearly Administration check, and what it pays."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from campaigns.landholds.rules.book import BUDGET_RULES, EventType, Site
from campaigns.landholds.rules.budget import POLICY_NAMES, Policy
from characters.standing.rules.background import TITLE
from characters.stats.rules import checks, costs, refs
from characters.stats.rules.profile import Holding, Profile
from core.dice.checks import Check
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.rounding import nearest
from core.spelling import money, signed

ADMINISTRATION = refs.skill("Administration")
REPUTATION = "reputation"
NO_TITLE = -3
TITLE_TP_PER_POINT = 3
PERCENT_PER_STEP = 5
MARGIN_PER_RISE = 2


@dataclass(frozen=True, slots=True)
class Forecast:
    """A check still to be made, on a year's income."""

    check: Check
    income: int

    @property
    def expected_payout(self) -> int:
        """The mean over every roll, to the nearest C-bill."""
        shares = (chance * payout(self.income, margin) for margin, chance in self.check.margins().items())
        return nearest(sum(shares, Fraction()) / 100) * 100

    @property
    def why(self) -> str:
        return (
            f"The mean over every roll. The income of {money(self.income)} rises {PERCENT_PER_STEP}% for each full "
            f"{MARGIN_PER_RISE} points of success, and falls {PERCENT_PER_STEP}% for each point of failure."
        )


def skill_check(profile: Profile) -> Check:
    """For a day other than today, so with no wounds or fatigue."""
    return checks.check(profile, checks.Attempt(profile.skill(ADMINISTRATION)))


def summed(check: Check, label: str) -> Check:
    """Someone else's skill as one term, since its parts can name their secrets."""
    return replace(check, modifiers=(Modifier(label, check.modifier),))


def terms(
    holder: Profile, site: Sequence[Site], policy: Policy, events: Sequence[EventType], *, known_here: bool
) -> Modifiers:
    title = holder.tp(TITLE)
    return nonzero(
        Modifier(f"Title {signed(title)}", -(-title // TITLE_TP_PER_POINT))
        if title
        else Modifier("No Title", NO_TITLE),
        Modifier("Reputation here", holder.tp(REPUTATION) * known_here),
        *(Modifier(row.name, row.modifier) for row in site),
        *(term for _, term in budget_terms(policy, attacked=any(event.attack for event in events))),
        *(Modifier(event.name, event.modifier) for event in events),
    )


def budget_terms(policy: Policy, *, attacked: bool) -> Iterator[tuple[str, Modifier]]:
    """Each line that bears on the check, with its term."""
    for rule in BUDGET_RULES:
        if steps := rule.steps(policy[rule.line]):
            turned = attacked and rule.turns_in_attack
            label = f"{POLICY_NAMES[rule.line]} at {policy[rule.line]}%{', under attack' if turned else ''}"
            yield rule.line, Modifier(label, steps * rule.modifier * (-1 if turned else 1))


def percent_paid(margin: int) -> int:
    return max(0, 100 + PERCENT_PER_STEP * (margin // MARGIN_PER_RISE if margin >= 0 else margin))


def payout(income: int, margin: int) -> int:
    """Rounded up to a hundredth."""
    return math.ceil(Fraction(income * percent_paid(margin), 100))


def why_paid(income: int, margin: int) -> str:
    return f"A margin of {signed(margin)} pays {percent_paid(margin)}% of the income of {money(income)}."


def reputation_after(holding: Holding, event: EventType) -> int:
    """In points, within the trait's range."""
    low, high = costs.tp_range(holding.ref)
    return min(max(costs.whole_points(holding.xp) + event.reputation, low), high)
