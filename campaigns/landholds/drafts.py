"""The plan as it is being typed, with what it would give."""

from dataclasses import dataclass, replace

from django.http import QueryDict

from campaigns.landholds import forecasts
from campaigns.landholds.estate import Estate
from campaigns.landholds.forecasts import Outlook
from campaigns.landholds.inputs import PolicyInput
from campaigns.landholds.rules import administration, budget
from campaigns.landholds.rules.book import BUDGET_RULES
from campaigns.landholds.rules.budget import POLICY_KEYS, POLICY_NAMES
from core.web.errors import Problem, collecting


@dataclass(frozen=True, slots=True)
class DraftLine:
    key: str
    name: str
    typed: str
    in_force: int
    neutral: str  # the range in which it has no bearing on the check
    amount: int
    modifier: int


@dataclass(frozen=True, slots=True)
class Draft:
    tax: DraftLine
    lines: list[DraftLine]
    outlook: Outlook
    problems: list[str]
    unsaved: bool


def draft_of(estate: Estate, query: QueryDict) -> Draft:
    """Lines that miss 100 are still worked out, since they must pass through that on the way to a new balance."""
    policy, problems = estate.landhold.policy, list[Problem]()
    typed = {key: query.get(key) or str(policy[key]) for key in POLICY_KEYS}
    for key, text in typed.items():
        with collecting() as refused:
            policy = replace(policy, **PolicyInput.read({key: text}))
        problems += refused
    with collecting() as impossible:
        budget.require_possible(estate.planned_from, policy)
    texts = [f"{POLICY_NAMES[str(each.field)]}: {each.message}" for each in (*problems, *impossible)]
    outlook = forecasts.outlook(estate, policy)
    terms = {key: term.value for key, term in administration.budget_terms(policy, attacked=False)}
    tax, *lines = (
        DraftLine(
            key=key,
            name=name,
            typed=typed[key],
            in_force=estate.planned_from.policy[key],
            neutral=_neutral(key),
            amount=outlook.figures.spent_on(key),
            modifier=terms.get(key, 0),
        )
        for key, name in POLICY_NAMES.items()
    )
    unsaved = bool(problems) or policy != estate.landhold.policy
    return Draft(tax, lines, outlook, [*texts, *filter(None, [policy.imbalance])], unsaved)


def _neutral(key: str) -> str:
    bounds = {rule.over: rule.threshold for rule in BUDGET_RULES if rule.line == key}
    match bounds:
        case {False: low, True: high}:
            return f"{low} to {high}"
        case {False: low}:
            return f"{low} or more"
        case {True: high}:
            return f"up to {high}"
    return ""
