"""One orbital slot, worked out from its star and its settings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from campaigns.worlds.rules import society, surface
from campaigns.worlds.rules.book import BODIES, CONDITIONS, FEATURES, FORMS, NONE, Star, row_at
from campaigns.worlds.rules.kinds import LIFE_ZONE, Body, in_words
from campaigns.worlds.rules.society import Society
from campaigns.worlds.rules.steps import YES_OR_NO, Reading, Settings, Step, Value, Worksheet, held, holding
from campaigns.worlds.rules.surface import Surface
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.places.rules import Composition, Pressure

OUTER_SLOTS_FROM, OUTER_SLOT = 7, 2
USUAL_WATER = CONDITIONS[7].water_percent

BODY = Step("body", "Body", {each: in_words(each) for each in Body})
DETAILED = Step("detailed", "People can land", YES_OR_NO)
STEPS = {step.key: step for step in (BODY, DETAILED, *surface.STEPS, *society.STEPS)}


@dataclass(frozen=True, slots=True)
class World:
    slot: int
    body: Body
    surface: Surface | None  # if it is detailed
    society: Society | None
    settings: Settings
    readings: dict[str, Reading]

    @property
    def in_life_zone(self) -> bool:
        return self.slot in LIFE_ZONE

    @property
    def habitable(self) -> bool:
        return self.surface is not None and self.surface.habitable

    @property
    def appeal(self) -> tuple[bool, ...]:
        """The greatest is a system's main world."""
        earthlike = self.body is Body.TERRESTRIAL
        return self.habitable, self.in_life_zone and earthlike, earthlike, self.in_life_zone

    def for_players(self, *, feature_known: bool) -> "World":
        """Without its dice, and without a special feature that they have yet to find."""
        known = replace(self, settings={}, readings={})
        if feature_known or not self.surface:
            return known
        people = None if self.society and self.society.of_feature else self.society
        return replace(known, surface=replace(self.surface, feature=FEATURES[NONE]), society=people)


def world_of(settings: Settings, star: Star, slot: int, seed: str, typed: TypedDice = None) -> World:
    sheet = Worksheet(settings, f"{seed}/{slot}", typed)
    outer = Modifier("Outer slot", OUTER_SLOT if slot >= OUTER_SLOTS_FROM else 0)
    body = Body(sheet.roll(BODY, 2, lambda roll: row_at(BODIES, roll), outer))
    ground = people = None
    if sheet.given(
        DETAILED, body is Body.TERRESTRIAL and slot in LIFE_ZONE, "Terrestrials in slots 2 to 4 are detailed."
    ):
        ground = surface.surface_of(sheet, star, slot, body)
        people = society.society_of(sheet, ground.feature)
    return World(slot, body, ground, people, sheet.settings, sheet.readings)


def choosing(settings: Settings, values: Mapping[str, Value]) -> Settings:
    """A government and its form must agree, so the one that is chosen now displaces the other."""
    settings = holding(settings, values)
    form, government = held(settings, society.FORM.key), held(settings, society.GOVERNMENT.key)
    if form not in (None, NONE) and government not in (None, FORMS[form].government):
        displaced = society.GOVERNMENT if society.FORM.key in values else society.FORM
        return holding(settings, {displaced.key: None})
    return settings


def made_habitable(settings: Settings, star: Star, slot: int, seed: str) -> Settings:
    """Overrides only what stands in the way. What already suits is locked, so that it lasts."""
    wants: list[tuple[Step, tuple[Value, ...], Value]] = [
        (BODY, (Body.TERRESTRIAL,), Body.TERRESTRIAL),
        (DETAILED, (True,), True),
        (surface.PRESSURE, surface.LIVABLE, Pressure.STANDARD),
        (surface.COMPOSITION, (Composition.BREATHABLE,), Composition.BREATHABLE),
        (surface.WATER, tuple(range(1, 101)), USUAL_WATER),
        (surface.HABITABLE, (True,), True),
    ]
    for step, suitable, instead in wants:
        world = world_of(settings, star, slot, seed)
        reading, settings = world.readings[step.key], world.settings
        if reading.value not in suitable:
            settings = holding(settings, {step.key: instead})
        elif reading.rolled and not reading.is_held:
            settings = holding(settings, {step.key: reading.value}, locked=True)
    return settings
