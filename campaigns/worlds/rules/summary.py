"""A system and its worlds in words, for the page, the sheet and the API alike."""

from campaigns.worlds.rules.book import NONE, Star
from campaigns.worlds.rules.kinds import Body, in_words
from campaigns.worlds.rules.surface import Surface, temperature_at
from campaigns.worlds.rules.worlds import World
from core.advice import Advice, note
from core.places.rules import Conditions
from core.rulebook.lines import Line
from core.spelling import number, signed

POLE = 90


def star_lines(star: Star) -> list[Line]:
    inner, outer = star.inner, star.outer
    edges = f"{inner.km:,} km at {inner.kelvin} K, to {outer.km:,} km at {outer.kelvin} K"
    return [
        Line("Recharge time", f"{star.recharge_hours} hours"),
        Line("To the jump point", f"{star.transit_days} days", star.note),
        Line("Proximity limit", f"{star.jump_km:,} km"),
        Line("Habitability", signed(star.habitability), "on air, water and life"),
        Line("Life zone", f"{inner.au} to {outer.au} AU", edges),
    ]


def air(surface: Surface) -> str:
    return in_words(surface.pressure) + (f", {surface.composition}" if surface.composition else "")


def climate(surface: Surface) -> Line:
    if (degrees := surface.temperature_c) is None:
        return Line("Temperature")
    poles = temperature_at(degrees, POLE)
    return Line("Temperature", f"{number(degrees)} °C", f"{surface.band}. Poles {number(poles)} °C")


def gist(world: World) -> str:
    if not (ground := world.surface):
        return ""
    parts = [f"{ground.gravity} G", air(ground), climate(ground).figure]
    parts.append(f"{ground.water_percent}% water" if ground.water_percent else "")
    parts.append(f"{world.society.population:,} people" if world.society else "")
    return " · ".join(filter(None, parts))


def reminders(world: World) -> list[Advice]:
    if not (ground := world.surface):
        return []
    outside = Conditions(ground.gravity, ground.pressure, ground.composition)
    found = [note(outside.air.capitalize(), outside.hazard)] if outside.needs else []
    if not (world.in_life_zone and world.body is Body.TERRESTRIAL) and not ground.habitable:
        found.append(note("Outposts only", "People live here only in sealed outposts and stations."))
    if ground.feature.key != NONE:
        found.append(note(ground.feature.name, ground.feature.reminder))
    return found
