"""A study's answer in one sentence."""

from fractions import Fraction

from combat.forecast.rules.cases import Case
from combat.forecast.rules.matchups import enemies_phrase
from combat.forecast.rules.studies import RISKS, Suggestion
from combat.forecast.rules.tally import Event
from combat.forecast.rules.telling import few_of
from core.spelling import counted, percent

# Our own words for a fight, by the least chance of a defeat, or else of a death, that earns them.
GRADES = (
    ("Hopeless", Fraction(9, 10), None),
    ("Deadly", Fraction(1, 2), Fraction(1, 2)),
    ("Dangerous", Fraction(1, 5), Fraction(1, 5)),
    ("Risky", Fraction(1, 20), Fraction(1, 20)),
)


def grade(case: Case) -> str:
    defeat, death, draw = (case.tally.chance(each).chance for each in (Event.DEFEAT, Event.DEATH, Event.DRAW))
    if draw > Fraction(1, 2):
        return "A stalemate"
    earned = (word for word, defeats, deaths in GRADES if defeat >= defeats or (deaths and death >= deaths))
    return next(earned, "Easy")


def verdict(case: Case) -> str:
    win, death = (case.tally.chance(each) for each in (Event.WIN, Event.DEATH))
    cost = f"at least one of them dies in {percent(death.chance)}" if death.count else "none of them died in any run"
    turns = counted(case.median_turns, "turn")
    return (
        f"{grade(case)} for {case.matchup.party}: they win {percent(win.chance)} of fights, {cost}, "
        f"and it takes about {turns}."
    )


def advice(study: Suggestion) -> str:
    chance = f"the chance that {RISKS[study.risk]} is {percent(study.chosen.tally.chance(study.risk).chance)}"
    if not study.enemies:
        return f"Even one enemy is too many: {chance}. Try weaker ones, or give the party cover."
    if study.enemies == study.most:
        return f"Even with {enemies_phrase(study.enemies)}, the most that are tried, {chance}."
    change = study.enemies - study.matchup.enemies
    foes = study.matchup.foes
    if change > 0:
        beside = f"{change} more than now (like {foes[0].name})"
    elif change:
        beside = f"{-change} fewer than now (without {few_of([each.name for each in foes[:-change]])})"
    else:
        beside = "as now"
    return f"Use {enemies_phrase(study.enemies)}, {beside}: {chance}."
