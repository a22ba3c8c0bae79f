"""A scenario as a party against its enemies, and what a GM might change about it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from combat.fighters.rules.stance import Cover
from combat.forecast.rules.scenario import Entrant, Scenario
from core.errors import Invalid
from core.rulebook import names
from core.spelling import listing


@dataclass(frozen=True, slots=True)
class WhatIf:
    enemies: int = 0  # more, or below 0 fewer
    range_m: int | None = None
    party_cover: Cover | None = None
    enemy_cover: Cover | None = None
    hero_mode: int | None = None

    @property
    def label(self) -> str:
        parts = (
            self.enemies and enemies_phrase(abs(self.enemies), "more " if self.enemies > 0 else "fewer "),
            self.range_m is not None and f"at {self.range_m:,} m",
            self.party_cover and f"party in {_cover_phrase(self.party_cover)}",
            self.enemy_cover and f"enemies in {_cover_phrase(self.enemy_cover)}",
            self.hero_mode and f"Hero Mode {self.hero_mode}",
        )
        text = ", ".join(part for part in parts if isinstance(part, str)) or "as it stands"
        return text[0].upper() + text[1:]


def enemies_phrase(count: int, adjective: str = "") -> str:
    return f"{count} {adjective}{'enemy' if count == 1 else 'enemies'}"


def _cover_phrase(cover: Cover) -> str:
    return "the open" if cover is Cover.NONE else f"{cover} cover"


@dataclass(frozen=True)
class Matchup:
    scenario: Scenario
    party: str  # a side. All others are its enemies.
    most_combatants: int

    @cached_property
    def foes(self) -> list[Entrant]:
        """Those who can fight, the rank and file first: it is they who are copied or left out."""
        standing = [each for each in self.scenario.entrants if each.side != self.party and each.stands]
        kinds = Counter(each.kind for each in standing)
        by_number = sorted(standing, key=lambda each: (len(each.name), each.name), reverse=True)
        return sorted(by_number, key=lambda each: (each.is_pc, each.follows, -kinds[each.kind], each.leads))

    @property
    def enemies(self) -> int:
        return len(self.foes)

    @property
    def room_for_enemies(self) -> int:
        return self.enemies + max(0, self.most_combatants - len(self.scenario.entrants))

    def varied(self, what_if: WhatIf) -> "Matchup":
        scenario = self._with_enemies(what_if.enemies)
        if what_if.range_m is not None:
            scenario = scenario.at_range(what_if.range_m)
        for side in scenario.sides:
            if cover := what_if.party_cover if side == self.party else what_if.enemy_cover:
                scenario = scenario.with_cover(side, cover)
        if what_if.hero_mode:
            if not any(each.is_pc for each in scenario.entrants):
                raise Invalid("Hero Mode is varied for player characters, and this encounter has none.")
            scenario = scenario.with_hero_level(what_if.hero_mode)
        return Matchup(scenario, self.party, self.most_combatants)

    def _with_enemies(self, more: int) -> Scenario:
        if self.enemies + more < 1:
            raise Invalid(f"That would leave nobody to fight: the party has {enemies_phrase(self.enemies)}.")
        if self.enemies + more > self.room_for_enemies:
            raise Invalid(f"An encounter may have at most {self.most_combatants} combatants.")
        if more > 0:
            return self.scenario.with_more(self.foes[0].id, more)
        return self.scenario.without(*(each.id for each in self.foes[:-more]))


def matchup_of(scenario: Scenario, party: str | None, most_combatants: int) -> Matchup:
    """Unless it is named, the party is the side with the most player characters."""
    sides, standing = scenario.sides, scenario.standing_sides
    if len(sides) < 2:
        has = f"only one, {sides[0]}" if sides else "nobody in it yet"
        raise Invalid(f"A forecast needs two sides, and this encounter has {has}. Add someone to fight.")
    if len(standing) < 2:
        fallen = listing([each for each in sides if each not in standing])
        raise Invalid(f"A forecast needs two sides that can fight, and nobody of {fallen} is able to.")
    if party is None:
        players = Counter(each.side for each in scenario.entrants if each.is_pc)
        return Matchup(scenario, max(standing, key=lambda side: players[side]), most_combatants)
    named = next((each for each in sides if names.fold(each) == names.fold(party)), None)
    if named is None:
        raise Invalid(names.unknown("side", party, sides).message, field="party")
    if named not in standing:
        raise Invalid(f"Nobody of {named} is able to fight.", field="party")
    return Matchup(scenario, named, most_combatants)
