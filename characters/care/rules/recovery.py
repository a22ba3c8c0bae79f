"""Days of rest, alone or under care."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from characters.care import house as settings
from characters.health.rules import locations, wounds
from characters.health.rules.ailments import AILMENTS, KINDS, MINUTES, Mark, Sort
from characters.health.rules.injuries import Injury, at_site
from characters.health.rules.vitality import RESILIENCE, Health
from core.dice.checks import Check, Result
from core.dice.modifiers import Explained, Modifier, Modifiers, explained, nonzero
from core.dice.roller import Roller

WEEK = 7
DAILY_FROM = 3  # the Hero level at which rest alone heals by the day


@dataclass(frozen=True, slots=True)
class Recovery:
    before: Health
    after: Health
    events: tuple[str, ...] = ()
    checks: tuple[Result, ...] = ()
    obstacle: str = ""  # why no time could pass for them

    @property
    def healed(self) -> int:
        return self.before.condition.damage - self.after.condition.damage

    @property
    def summary(self) -> str:
        if self.obstacle:
            return self.obstacle
        now = self.after.condition
        mended = f"heals {self.healed} damage" if self.healed else "is rested"
        damage = f"{mended}, with {now.damage} damage left" if now.damage else mended
        return f"{damage}, and wakes with {now.fatigue} fatigue" if now.fatigue else damage


@dataclass(frozen=True, slots=True)
class Day:
    before: Health
    after: Health
    risk: Check | None = None  # of infection
    checks: tuple[Result, ...] = ()

    @property
    def changes(self) -> Iterator[str]:
        old, new = (
            Counter(each.name.lower() for each in health.injuries if each.sort is not Sort.DRUG)
            for health in (self.before, self.after)
        )
        yield from (f"recovers from {name}" for name in old - new)
        yield from (f"now suffers from {name}" for name in new - old)

    @property
    def now_permanent(self) -> list[str]:
        old, new = (
            Counter(each.name.lower() for each in health.injuries if each.permanent)
            for health in (self.before, self.after)
        )
        return list(new - old)


@dataclass(frozen=True, slots=True)
class Rate:
    a_day: Explained
    a_week: Explained  # on top, at the end of each whole week

    @property
    def terms(self) -> Modifiers:
        return (*self.a_day.terms, *nonzero(*self.a_week.terms))


def rate_of(health: Health, *, under_care: bool) -> Rate:
    level, body = health.hero.unassisted_healing, Modifier("BOD", health.present_body)
    daily = weekly = Explained(())
    if level >= DAILY_FROM:
        tough = health.resilience == RESILIENCE["toughness"]
        daily = explained(body, Modifier("Fit", int(health.fit)), Modifier("Toughness", int(tough)))
    else:
        weekly = explained(body if level > 1 else Modifier("Rest", 1))
    if under_care and (care := health.house[settings.CARE_RATE]) > daily.value:
        daily = explained(Modifier("Under care", care))
        weekly = explained(Modifier("What rest alone would add", max(0, weekly.value - WEEK * care)))
    return Rate(daily, weekly)


def infection_check(health: Health) -> Check:
    return health.body_check("Infection").plus(Modifier("Damage", -health.condition.damage))


def obstacle_to_rest(health: Health, *, under_care: bool) -> str:
    """Days of bleeding would kill, which nobody means by a rest."""
    if health.condition.dead:
        return "is dead"
    if any(injury.bleeds for injury in health.injuries):
        return "is bleeding internally, and needs surgery before any rest"
    if health.condition.bleeding and not under_care:
        return "is bleeding, and needs first aid or care before any rest"
    return "is dying, and cannot recover without care" if health.dying and not under_care else ""


def live_a_day(health: Health, roller: Roller | None, *, under_care: bool, resting: bool = True) -> Day:
    """Damage heals only with rest. For someone who cannot rest at all, injuries still run their course.

    Without a roller, the risk of infection is left unrolled.
    """
    if obstacle_to_rest(health, under_care=under_care):
        return Day(health, replace(health, injuries=wounds.rest(health, MINUTES["day"]).injuries))
    morning = health.now(bleeding=False, dressed=True) if under_care else health
    night = wounds.rest(morning, MINUTES["day"])
    if resting or not night.condition.damage:
        night = _healed(night, under_care=under_care)
    risk = infection_check(morning) if _may_fester(morning) else None
    checks = (risk.roll(roller, "infection"),) if risk and roller else ()
    return Day(health, _woken(night if all(each.success for each in checks) else _infected(night)), risk, checks)


def recover(health: Health, days: int, roller: Roller, *, under_care: bool) -> Recovery:
    if obstacle := obstacle_to_rest(health, under_care=under_care):
        return Recovery(health, health, obstacle=obstacle)
    today = health
    events: list[str] = []
    checks: list[Result] = []
    for number in range(1, days + 1):
        day = live_a_day(today, roller, under_care=under_care)
        today = day.after
        checks += day.checks
        too_late = (f"too late to mend the {name}, now permanent" for name in day.now_permanent)
        events += (f"Day {number:,}: {event}." for event in (*day.changes, *too_late))
        if today == day.before:
            break
    return Recovery(health, today, tuple(events), tuple(checks))


def _healed(health: Health, *, under_care: bool) -> Health:
    rate, now = rate_of(health, under_care=under_care), health.condition
    weeks, days_rested = divmod(now.days_rested % WEEK + 1, WEEK)
    damage = max(0, now.damage - rate.a_day.value - weeks * rate.a_week.value)
    if damage:
        return health.now(damage=damage, days_rested=days_rested)
    injuries = tuple(each for injury in health.injuries for each in _once_whole(injury))
    return replace(health.now(damage=0, days_rested=0, dressed=False, operated=False), injuries=injuries)


def _once_whole(injury: Injury) -> Iterator[Injury]:
    """A wound that was operated on closes with the last of the damage, and leaves the fatigue effects of its row."""
    site = injury.ailment.site
    if injury.sort is Sort.WOUND and injury.treated and site:
        lasting = (kind for kind in locations.lingering(site, injury.ailment.kind.key) if kind in KINDS)
        yield from (at_site(kind, site, injury.points, injury.side, injury.place) for kind in lasting)
    elif injury.sort is not Sort.FLESH_WOUND:
        yield injury


def _may_fester(health: Health) -> bool:
    untreated = health.condition.damage and not health.condition.dressed
    infected = any(injury.is_a("infection") for injury in health.injuries)
    return bool(health.house[settings.INFECTION] and untreated and not infected)


def _infected(health: Health) -> Health:
    penalty, days = health.house[settings.INFECTION_PENALTY], health.house[settings.INFECTION_DAYS]
    infection = Injury(AILMENTS["infection"], points=penalty, minutes_left=days * MINUTES["day"])
    return replace(health, injuries=(*health.injuries, infection))


def _woken(health: Health) -> Health:
    due = sum(injury.points for injury in health.injuries if injury.has(Mark.TIRES))
    return health.now(fatigue=min(due, health.fatigue_capacity), unconscious=health.dying)
