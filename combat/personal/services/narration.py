"""An attack in words: once for the GM, and once with only what the players could know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from combat.encounters.selectors import Seat
from combat.fighters.rules import Arm
from combat.personal.rules.damage import Exchange, Impact
from combat.personal.services.acting import Acted, Rolled, is_open, public_checks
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
    rolled = [(attacker, exchange.attack)]
    if exchange.defence:
        rolled.append((target, exchange.defence))
    asides = [(attacker, f"{arm.name} jams.")] if exchange.attack.fumble and "jams on fumble" in arm.tags else []
    victim = attacker if exchange.countered else target
    cast = {"attacker": attacker, "target": target}
    return _story(_headline(exchange), cast, victim, exchange.impact, rolled, asides)


def of_damage(impact: Impact, target: Seat) -> Story:
    return _story("{target} is hit", {"target": target}, target, impact)


def _headline(exchange: Exchange) -> str:
    if exchange.countered:
        return "{target} turns the attack on {attacker}"
    if exchange.hit:
        return "{attacker} hits {target}"
    return "{target} blocks {attacker}" if exchange.attack.success else "{attacker} misses {target}"


def _story(
    headline: str,
    cast: Mapping[str, Seat],
    victim: Seat,
    impact: Impact | None,
    rolled: Sequence[Rolled] = (),
    asides: Sequence[tuple[Seat, str]] = (),
) -> Story:
    rolled = (*rolled, *((victim, result) for result in (impact.harm.checks if impact else ())))
    text = headline.format(**{role: seat.name for role, seat in cast.items()})
    lines = (*_harm(impact, victim, numbers=True), *_working(impact), *(aside for _, aside in asides))
    full = Report(text, tuple(result for _, result in rolled), lines)

    if victim.combatant.hidden and not any(is_open(seat) for seat in cast.values()):
        return Story(full, Report(""), rolled, victim, impact)
    seen = [] if victim.combatant.hidden else _harm(impact, victim, numbers=is_open(victim))
    seen += [aside for seat, aside in asides if is_open(seat)]
    return Story(full, Report(_veiled(headline, cast), public_checks(rolled), tuple(seen)), rolled, victim, impact)


def _veiled(headline: str, cast: Mapping[str, Seat]) -> str:
    text = headline.format(**{role: UNSEEN if seat.combatant.hidden else seat.name for role, seat in cast.items()})
    return text[0].upper() + text[1:] if text.startswith(UNSEEN) else text


def _harm(impact: Impact | None, victim: Seat, *, numbers: bool) -> list[str]:
    if impact is None:
        return []
    harm = impact.harm
    amounts = [f"{amount} {name}" for amount, name in ((harm.damage, "damage"), (harm.fatigue, "fatigue")) if amount]
    if not amounts:
        return ["No harm done."]
    sentences = [f"{', '.join(amounts)}."] if numbers else []
    if states := victim.fighter.new_states(harm.after):
        sentences.append(f"Now {listing(states)}.")
    return [" ".join(sentences)] if sentences else []


def _working(impact: Impact | None) -> list[str]:
    if impact is None:
        return []
    first, *others = impact.why.terms
    terms = "; ".join([f"{first.label} {first.value}", *(f"{term.label}: {signed(term.value)}" for term in others)])
    worn = [f"{impact.plate.name} is worn by 1."] if impact.wears_armor and impact.plate else []
    return [f"{terms}.", *worn]
