"""Injuries in words, and as the zones of a diagram."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.health.rules.ailments import Mark, Sort
from characters.health.rules.anatomy import HUMAN_PARTS, LEGS, BodyPart, Side
from characters.health.rules.impairment import WEAKENED
from characters.health.rules.injuries import Injuries, Injury, Treatment, span
from characters.stats.rules.book import TRAITS
from core.spelling import listing, signed

BY_STRENGTH = {
    "infection": "−{} on every check",
    "medipack": "Eases injury penalties by {}",
    "stimpatch": "+{} on consciousness checks",
    "wound-patch": "Counts against the day's limit",
}


@dataclass(frozen=True, slots=True)
class Note:
    injury: Injury
    deadlines: bool  # whether untreated wounds become permanent

    @property
    def does(self) -> tuple[str, ...]:
        return (*self._to_checks(), *self._to_movement(), *self._to_stamina())

    @property
    def needs(self) -> str:
        injury, left = self.injury, span(self.injury.minutes_left)
        if injury.permanent:
            return "Permanent: surgery came too late, or not at all"
        if injury.bleeds:
            return "Needs surgery at once" if injury.diagnosed else "Needs a diagnosis, then surgery, at once"
        if injury.treatment is Treatment.SURGERY:
            deadline = f" within {left}" if injury.minutes_left else " today"
            return f"Needs surgery{deadline}, or it becomes permanent" if self.deadlines else "Needs surgery"
        if injury.treatment is Treatment.RESET:
            return "Needs resetting"
        if injury.is_timed:
            return f"Passes in {left}" if injury.minutes_left else "Passes with any rest"
        return "Heals once all damage has"

    def _to_checks(self) -> Iterator[str]:
        injury, kind = self.injury, self.injury.ailment.kind
        limb = "the legs" if injury.limb == LEGS else f"the {injury.place or f'{injury.limb} arm'}"
        if injury.has(Mark.USELESS):
            yield "The limb is useless"
        elif injury.penalty:
            linked = f" linked to {listing(injury.links, 'or')}" if injury.links else ""
            yield f"{signed(-injury.penalty)} on checks{linked}{f' that use {limb}' if injury.ailment.limb else ''}"
        if kind.flaw:
            yield f"Counts as {TRAITS[kind.flaw].name} at {signed(kind.tp)} TP"
        if injury.has(Mark.WEAKENS):
            yield f"{listing(WEAKENED)} lose a third"
        if kind.key in BY_STRENGTH:
            yield BY_STRENGTH[kind.key].format(injury.points)

    def _to_movement(self) -> Iterator[str]:
        injury, ailment = self.injury, self.injury.ailment
        if injury.speed < 1:
            yield f"Movement × {float(injury.speed):g}"
        if ailment.metres:
            yield f"Movement {signed(-ailment.metres)} m"
        if injury.has(Mark.GROUNDS):
            yield "Flight −1 level"
        if ailment.forbids:
            yield f"Cannot {listing(ailment.forbids, 'or')}"

    def _to_stamina(self) -> Iterator[str]:
        injury = self.injury
        if injury.bleeds:
            yield "1 damage a turn"
        if injury.ailment.recovery < 1:
            yield f"Fatigue passes at {injury.ailment.recovery} of the rate"
        if injury.has(Mark.TIRES):
            yield f"Each day opens with {injury.points} fatigue"


@dataclass(frozen=True, slots=True)
class Zone:
    part: BodyPart
    side: Side | None
    injuries: Injuries

    @property
    def name(self) -> str:
        return f"{self.side} {self.part}" if self.side else self.part

    @property
    def state(self) -> str:
        if any(injury.has(Mark.USELESS) for injury in self.injuries):
            return "lost"
        if any(injury.sort is Sort.WOUND for injury in self.injuries):
            return "wounded"
        return "hurt" if self.injuries else "sound"


def zones_of(injuries: Injuries) -> Iterator[Zone]:
    for part in HUMAN_PARTS:
        here = [each for each in injuries if each.ailment.site and each.ailment.site.part is part]
        if part.is_limb:
            for side in Side:
                yield Zone(part, side, tuple(each for each in here if (each.side or Side.RIGHT) is side))
        else:
            yield Zone(part, None, tuple(here))
