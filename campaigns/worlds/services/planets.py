"""Choosing, rolling and locking the values of one body."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.links.kinds import Scope
from campaigns.worlds import notes
from campaigns.worlds.models import Planet
from campaigns.worlds.rules import steps, worlds
from campaigns.worlds.rules.luck import new_seed
from campaigns.worlds.rules.surface import MOONS
from campaigns.worlds.rules.worlds import BODY, STEPS
from campaigns.worlds.services.charting import charting_planet
from campaigns.worlds.services.wording import changes_in_words, locks_for, readings_in_words
from core.advice import breach, note
from core.dice.roller import TypedDice, plain_name
from core.errors import Invalid
from core.outcome import Done
from core.users.models import User


def edit(*, actor: User, planet_id: UUID, frontier: bool | None = None, **values: Any) -> Done[Planet]:
    """As GM, choose any value in place of its dice, or write in a free field. Null gives a value back to its dice."""
    chosen = {key: values.pop(key) for key in STEPS if key in values}
    with charting_planet(actor, planet_id) as (chart, planet):
        change, before = chart.change, planet.world.surface
        values = notes.to_store(Scope(change.viewer, change.campaign), planet, values)
        if len(values.get("moon_names", ())) > (before.moons if before else 0):
            chosen.setdefault(MOONS.key, len(values["moon_names"]))
        chart.roll_orbit(planet.slot, worlds.choosing(chart.orbits[planet.slot], chosen))
        chart.written[planet.slot] = values | ({"own_name": True} if values.keys() & {"name", "moon_names"} else {})
        chart.save()
        if frontier is not None:
            if not planet.place:
                raise Invalid(f"Nobody can land on {planet} yet, so it has no prices.", field="frontier")
            change.update(planet.place, frontier=frontier)
        readings = planet.world.readings
        for key in (key for key, value in chosen.items() if value is not None and key not in readings):
            change.warn(
                note("Worlds", f"“{STEPS[key].label}” does not apply to {planet} now. It is kept until it does.")
            )
        if change.wrote:
            change.describe(f"Changed {planet}{changes_in_words(readings, chosen)}")
    return change.done(planet)


def roll_again(
    *, actor: User, planet_id: UUID, keys: Sequence[str] = (), dice: TypedDice = None, seed: str = ""
) -> Done[Planet]:
    """As GM, roll the `steps` or `dice` that are named, or else every detail that is not chosen or locked."""
    asked = [*keys, *map(plain_name, dice or ())]
    with charting_planet(actor, planet_id) as (chart, planet):
        chart.seed, settings = seed or new_seed(), chart.orbits[planet.slot]
        settings = steps.without(settings, keys) if asked else steps.only_held(settings, BODY.key)
        readings = chart.roll_orbit(planet.slot, settings, dice).readings
        for key in asked:
            if key not in readings or not readings[key].rolled:
                field = "steps" if key in keys else f"dice.{key}"
                raise Invalid(f"“{STEPS[key].label}” takes no roll on {planet} as it is now.", field=field)
        chart.save()
        said = f"Rolled for {planet}: {readings_in_words(readings, asked)}" if asked else f"Rolled {planet} again"
        chart.change.describe(said)
    return chart.change.done(planet)


def lock(*, actor: User, planet_id: UUID, keys: Sequence[str], locked: bool = True) -> Done[Planet]:
    """As GM, hold values as they are, or give locked and chosen ones back to their dice."""
    with charting_planet(actor, planet_id) as (chart, planet):
        world = planet.world
        values, words = locks_for(world.readings, keys, locked=locked)
        chart.roll_orbit(planet.slot, steps.holding(world.settings, values, locked=True))
        chart.save()
        if chart.change.wrote:
            chart.change.describe(f"{words} of {planet}")
    return chart.change.done(planet)


def make_habitable(*, actor: User, planet_id: UUID) -> Done[Planet]:
    """As GM, make it a terrestrial with bearable pressure, breathable air and water. The rest follows its dice."""
    with charting_planet(actor, planet_id) as (chart, planet):
        settings = worlds.made_habitable(chart.orbits[planet.slot], chart.system.sun, planet.slot, chart.seed)
        if not chart.roll_orbit(planet.slot, settings).in_life_zone:
            chart.change.warn(breach("Life zone", "Outside slots 2 to 4, the book allows only sealed outposts."))
        chart.save()
        if chart.change.wrote:
            chart.change.describe(f"Made {planet} habitable")
    return chart.change.done(planet)
