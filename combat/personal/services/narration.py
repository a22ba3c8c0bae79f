"""An attack in words: once for the GM, and once with only what the players could know."""

from dataclasses import dataclass

from combat.encounters.selectors import Seat
from combat.fighters.rules import Arm
from combat.personal.rules.damage import Exchange, Impact
from combat.personal.services.acting import Acted, Rolled, public_checks
from core.dice.checks import Result
from core.journal.reports import Report
from core.spelling import listing, signed

UNSEEN = "someone unseen"


@dataclass(frozen=True, slots=True)
class Story:
    full: Report
    public: Report
    rolled: tuple[Rolled, ...]
    victim: Seat
    impact: Impact | None

    def acted(self, check: Result | None, *, success: bool) -> Acted:
        """The reply to whoever acted, who also sees the terms of their own rolls."""
        harm = self.impact.harm if self.impact else None
        amounts = (harm.damage, harm.fatigue) if harm else (0, 0)
        if all(seat.controlled for seat in (self.victim, *(seat for seat, _ in self.rolled))):
            return Acted(self.full, check, success, *amounts)
        own = tuple(result for seat, result in self.rolled if seat.controlled)
        report = Report(self.full.text, own, self.public.lines)
        return Acted(report, check, success, *(amounts if self.victim.shows_numbers else (None, None)))


def of_exchange(exchange: Exchange, arm: Arm, attacker: Seat, target: Seat) -> Story:
    if exchange.countered:
        line = "{target} turns the attack on {attacker}"
    elif exchange.hit:
        line = "{attacker} hits {target}"
    else:
        line = "{target} blocks {attacker}" if exchange.attack.success else "{attacker} misses {target}"
    rolled = [(attacker, exchange.attack), *([(target, exchange.defence)] if exchange.defence else [])]
    jammed = [f"{arm.name} jams."] if exchange.attack.fumble and "jams on fumble" in arm.tags else []
    victim = attacker if exchange.countered else target
    return _story(line, {"attacker": attacker, "target": target}, rolled, victim, exchange.impact, jammed)


def of_damage(impact: Impact, target: Seat) -> Story:
    return _story("{target} is hit", {"target": target}, [], target, impact, [])


def _story(
    line: str,
    cast: dict[str, Seat],
    rolled: list[Rolled],
    victim: Seat,
    impact: Impact | None,
    asides: list[str],
) -> Story:
    rolled = [*rolled, *((victim, result) for result in (impact.harm.checks if impact else ()))]
    lines = [*_harm(impact, victim, numbers=True), *_working(impact), *asides]
    full = Report(
        line.format(**{role: seat.name for role, seat in cast.items()}),
        tuple(r for _, r in rolled),
        tuple(lines),
    )
    if victim.combatant.hidden and all(
        seat.combatant.hidden or seat.combatant.character.is_npc for seat in cast.values()
    ):
        return Story(full, Report(""), tuple(rolled), victim, impact)
    text = line.format(**{role: UNSEEN if seat.combatant.hidden else seat.name for role, seat in cast.items()})
    seen = [] if victim.combatant.hidden else _harm(impact, victim, numbers=not victim.combatant.character.is_npc)
    if text.startswith(UNSEEN):
        text = text[0].upper() + text[1:]
    return Story(full, Report(text, public_checks(rolled), tuple(seen)), tuple(rolled), victim, impact)


def _harm(impact: Impact | None, victim: Seat, *, numbers: bool) -> list[str]:
    if impact is None:
        return []
    harm = impact.harm
    if not (harm.damage or harm.fatigue):
        return ["No harm done."]
    amounts = [f"{amount} {name}" for amount, name in ((harm.damage, "damage"), (harm.fatigue, "fatigue")) if amount]
    states = [state.lower() for state in harm.after.states if state not in victim.fighter.health.states]
    sentences = [", ".join(amounts) if numbers else "", f"Now {listing(states)}" if states else ""]
    return [" ".join(f"{sentence}." for sentence in sentences if sentence)] if any(sentences) else []


def _working(impact: Impact | None) -> list[str]:
    if impact is None:
        return []
    first, *others = impact.why.terms
    terms = "; ".join([f"{first.label} {first.value}", *(f"{term.label}: {signed(term.value)}" for term in others)])
    worn = [f"{impact.plate.name} is worn by 1."] if impact.wears_armor and impact.plate else []
    return [f"{terms}.", *worn]
