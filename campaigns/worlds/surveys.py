"""A planet as one viewer may see it. Pages, the sheet and the API all read this, so secrets are kept in one place."""

from dataclasses import dataclass

from campaigns.worlds.models import FREE_FIELDS, Planet, System
from campaigns.worlds.rules import summary
from campaigns.worlds.rules.book import NONE
from campaigns.worlds.rules.kinds import Body, in_words
from campaigns.worlds.rules.society import HPG, NO_REALM, Society
from campaigns.worlds.rules.steps import YES_OR_NO, Reading
from campaigns.worlds.rules.surface import Surface
from campaigns.worlds.rules.worlds import World
from core.advice import Advice
from core.rulebook.lines import Line


@dataclass(frozen=True, slots=True)
class Survey:
    planet: Planet
    world: World

    @property
    def kind(self) -> str:
        return "Station" if self.world.body is Body.EMPTY and self.world.surface else in_words(self.world.body)

    @property
    def vacant(self) -> bool:
        return self.world.body is Body.EMPTY and not self.world.surface

    @property
    def gist(self) -> str:
        return summary.gist(self.world)

    @property
    def reminders(self) -> list[Advice]:
        return summary.reminders(self.world)

    @property
    def readings(self) -> list[Reading]:
        return list(self.world.readings.values())

    @property
    def moon_names(self) -> list[str]:
        return list(self.planet.moon_names[: self.world.surface.moons]) if self.world.surface else []

    @property
    def lines(self) -> list[Line]:
        """The world's summary block."""
        planet, world, star = self.planet, self.world, self.planet.system.sun
        lines = [
            Line("Star", star.name, f"{star.recharge_hours} hours to recharge"),
            Line(
                "Position", f"{planet.slot} of {planet.system.slots}", "in the life zone" if world.in_life_zone else ""
            ),
            Line("To the jump point", f"{star.transit_days} days"),
            *(self._ground(world.surface) if world.surface else ()),
            *(self._people(world.society) if world.society else ()),
            *(Line(label, getattr(planet, name)) for name, label in FREE_FIELDS.items()),
        ]
        return [line for line in lines if line.figure]

    def _ground(self, ground: Surface) -> list[Line]:
        house = "" if self.world.body is Body.TERRESTRIAL else "house value"
        return [
            Line("Moons", str(ground.moons), ", ".join(self.moon_names)),
            Line("Diameter", f"{ground.diameter_km:,} km" if ground.diameter_km else "", house),
            Line("Gravity", f"{ground.gravity} G", house),
            Line("Atmosphere", summary.air(ground), house),
            summary.climate(ground),
            Line("Surface water", f"{ground.water_percent}%"),
            Line("Highest life", in_words(ground.life)),
            Line("Habitable", YES_OR_NO[ground.habitable]),
            Line("Special feature", "" if ground.feature.key == NONE else ground.feature.name),
            Line("Prices", "Frontier" if self.planet.place and self.planet.place.frontier else ""),
        ]

    def _people(self, people: Society) -> list[Line]:
        form, unsaid = people.form, not self.planet.affiliation and people.realm.key != NO_REALM
        return [
            Line("Population", f"{people.population:,}", people.settlement.name),
            Line("Government", in_words(people.government), f"{form.name}. {form.summary}" if form else ""),
            Line("HPG", HPG.spell(people.hpg)),
            Line("Affiliation", people.realm.name if unsaid else ""),
        ]


def survey_of(planet: Planet, *, secrets: bool) -> Survey:
    world = planet.world
    return Survey(planet, world if secrets else world.for_players(feature_known=planet.feature_known))


def surveys_of(system: System, *, secrets: bool) -> list[Survey]:
    """Of a system from `selectors.CHARTED`."""
    return [survey_of(planet, secrets=secrets) for planet in system.planets.all()]


def planet_count(surveys: list[Survey]) -> int:
    return sum(each.world.body not in (Body.EMPTY, Body.ASTEROID_BELT) for each in surveys)
