"""Working a system out afresh after any change, and storing the difference."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, TypeVar
from uuid import UUID

from campaigns.worlds import selectors
from campaigns.worlds.models import Planet, System
from campaigns.worlds.rules import naming, steps
from campaigns.worlds.rules.kinds import Body
from campaigns.worlds.rules.markets import best_tech
from campaigns.worlds.rules.stars import SLOTS, Primary, primary_of
from campaigns.worlds.rules.steps import Settings
from campaigns.worlds.rules.surface import Surface
from campaigns.worlds.rules.worlds import DETAILED, World, world_of
from characters.building.rules.campaign_types import FRONTIER, played
from core.access.claims import Right
from core.advice import note
from core.dice.roller import TypedDice
from core.journal.change import Change, editing
from core.places.models import Place
from core.records import named
from core.users.models import User

EMPTY_NAME = "Empty orbit"

R = TypeVar("R", System, Planet)


class Chart:
    """A system while it is being changed. Services alter its settings, and `save` lets all else follow.

    No planet's row is ever deleted, and one that is in use keeps its slot and its place.
    """

    def __init__(self, change: Change, system: System) -> None:
        self.change, self.system = change, system
        self.planets = {} if system._state.adding else {p.slot: p for p in system.planets.select_related("place")}
        self.seed = system.seed  # for whatever has no dice yet
        self.settings = steps.load(system.steps)
        self.orbits = {slot: steps.load(planet.steps) for slot, planet in self.planets.items()}
        self.written: dict[int, dict[str, Any]] = {}  # by slot, columns to store with the rest

    @property
    def present(self) -> list[Planet]:
        return [planet for _, planet in sorted(self.planets.items()) if not planet.archived]

    @cached_property
    def in_use(self) -> set[int]:
        used = selectors.in_use(self.planets.values())
        return {slot for slot, planet in self.planets.items() if planet.pk in used}

    def world(self, slot: int) -> World:
        return self.roll_orbit(slot, self.orbits.get(slot, {}))

    def roll_orbit(self, slot: int, settings: Settings, typed: TypedDice = None) -> World:
        world = world_of(settings, self.primary.star, slot, self.seed, typed)
        self.orbits[slot] = world.settings
        return world

    def roll_star(self, settings: Settings, typed: TypedDice = None) -> None:
        self.settings = primary_of(settings, self.seed, typed).settings

    @property
    def primary(self) -> Primary:
        return primary_of(self.settings, self.seed)

    def worlds(self) -> list[World]:
        return [self.world(slot) for slot in range(1, self.primary.slots + 1)]

    def main_world(self) -> World:
        return max(self.worlds(), key=lambda world: world.appeal)

    def name_afresh(self) -> None:
        """The main world is called after its system. Those that are worked on or in use keep their names."""
        kept = {slot: p.name for slot, p in self.planets.items() if p.worked_on or slot in self.in_use}
        main, taken = self.main_world().slot, {self.system.name, self.system.star_name, *kept.values()}
        for world in self.worlds():
            if world.slot not in kept:
                namesake = world.slot == main and self.system.name not in kept.values()
                name = self.system.name if namesake else naming.coin(f"{self.seed}/{world.slot}/name", taken)
                taken.add(name)
                self.written[world.slot] = {"name": name, "moon_names": []} | self.written.get(world.slot, {})

    def save(self) -> None:
        self.keep_slots()
        primary = self.primary
        values = {"star": primary.star.key, "slots": primary.slots, "steps": steps.dump(primary.settings)}
        if self.system._state.adding:
            self.change.create(_with(self.system, values))
        else:
            self.change.update(self.system, **values)
        changes = [self._planet(self._keep_place(world)) for world in self.worlds()]
        changes += [(planet, {"archived": True}) for slot, planet in self.planets.items() if slot > primary.slots]
        new = [_with(planet, values) for planet, values in changes if planet.slot not in self.planets]
        self.change.update_all((planet, values) for planet, values in changes if planet.slot in self.planets)
        self.change.create_all(new)
        self.planets |= {planet.slot: planet for planet in new}
        for planet in self.planets.values():
            if planet.place:
                gone = planet.archived or self.system.archived
                self.change.update(planet.place, secret=self.system.secret, archived=gone)

    def keep_slots(self) -> None:
        """Dice never drop a planet that was worked on. A chosen number may, but not one that is in use."""
        primary = self.primary
        rolled = not primary.readings[SLOTS.key].is_held
        beyond = [planet for planet in self.present if planet.slot > primary.slots]
        if kept := [planet for planet in beyond if planet.slot in self.in_use or (rolled and planet.worked_on)]:
            self.settings = steps.holding(primary.settings, {SLOTS.key: kept[-1].slot}, locked=True)
            self.change.warn(note("Orbits", f"The slots are locked at {kept[-1].slot}, so that {kept[-1]} stays."))

    def _keep_place(self, world: World) -> World:
        planet = self.planets.get(world.slot)
        if world.surface or not planet or not planet.place or world.slot not in self.in_use:
            return world
        self.change.warn(note("Worlds", f"{planet} is in use in the campaign, so people can still land there."))
        return self.roll_orbit(world.slot, steps.holding(world.settings, {DETAILED.key: True}, locked=True))

    def _planet(self, world: World) -> tuple[Planet, dict[str, Any]]:
        seed = self.system.seed or self.system.star  # the book's examples have none
        planet = self.planets.get(world.slot) or Planet(system=self.system, slot=world.slot, seed=seed)
        written, ground = self.written.get(world.slot, {}), world.surface
        name = self._name(planet, world, written)
        moons = written.get("moon_names", planet.moon_names)
        return planet, {
            **written,
            **named(name),
            "archived": False,
            "body": world.body,
            "steps": steps.dump(world.settings),
            "place": self._place(planet.place, name, ground, written.get("usilr", planet.usilr)),
            "moon_names": naming.moon_names(f"{self.seed}/{world.slot}", moons, ground.moons if ground else 0),
            # What players found is not what a new roll put there.
            "feature_known": written.get("feature_known", planet.feature_known and self._same_feature(planet, ground)),
        }

    def _same_feature(self, planet: Planet, ground: Surface | None) -> bool:
        before = planet.world.surface
        return before is not None and ground is not None and before.feature == ground.feature

    def _name(self, planet: Planet, world: World, written: dict[str, Any]) -> str:
        name: str = written.get("name", planet.name)
        if written.get("own_name", planet.own_name):
            return name
        if world.body is Body.EMPTY and not world.surface:
            return EMPTY_NAME
        taken = {each.name for each in self.planets.values()}
        return naming.coin(f"{self.seed}/{world.slot}/name", taken) if name in ("", EMPTY_NAME) else name

    def _place(self, place: Place | None, name: str, ground: Surface | None, usilr: str) -> Place | None:
        if ground is None:
            if place:
                self.change.update(place, archived=True)  # earlier entries of the journal may still name it
            return None
        values: dict[str, Any] = {
            **named(name),
            "gravity": ground.gravity,
            "pressure": ground.pressure,
            "composition": ground.composition or "",
            "temperature_c": ground.temperature_c,
            "tech": best_tech(usilr),
            "feature": f"{ground.feature.name}. {ground.feature.reminder}" if ground.feature.reminder else "",
        }
        if place is None:
            values["frontier"] = FRONTIER in played(self.change.house)
            return self.change.create(Place(campaign_id=self.system.campaign_id, secret=self.system.secret, **values))
        self.change.update(place, **values)
        return place


def _with(record: R, values: dict[str, Any]) -> R:
    for name, value in values.items():
        setattr(record, name, value)
    return record


@contextmanager
def charting(actor: User, system_id: UUID, *, archived: bool = False) -> Iterator[Chart]:
    with editing(actor, selectors.SYSTEMS, system_id, Right.RUN, archived=archived) as (change, system):
        yield Chart(change, system)


@contextmanager
def charting_planet(actor: User, planet_id: UUID) -> Iterator[tuple[Chart, Planet]]:
    with editing(actor, selectors.PLANETS, planet_id, Right.RUN) as (change, planet):
        chart = Chart(change, planet.system)
        yield chart, chart.planets[planet.slot]
