"""Scenarios with no database."""

from dataclasses import replace
from uuid import uuid4

from combat.fighters.rules.makings import Makings
from combat.fighters.rules.stance import Stance
from combat.forecast.rules.scenario import Entrant, Scenario
from combat.forecast.rules.simulation import Simulation
from tests.combat.fighters import sheet
from tests.combat.herd import creature_makings


def person(name, side, *gear, spare=0, suit=None, stance=(), **build):
    made = sheet(*gear, **build)
    made = replace(made, possessions=tuple(replace(each, spare=spare) for each in made.possessions))
    return Entrant(uuid4(), name, side, side == "Red", Makings(made, suit=suit), Stance(**dict(stance)))


def soldier(name, side, **build):
    return person(
        name, side, "Rifle (Automatic)", "Flak Jacket", spare=60, skills={"Small Arms": 3}, BOD=5, WIL=5, **build
    )


def beast(name, side, species, **changes):
    return Entrant(uuid4(), name, side, False, creature_makings(species, **changes), Stance())


def scenario(*entrants, range_m=30, turn=0):
    return Scenario(entrants, entrants[0].makings.sheet.profile.house, range_m, turn)


def squads(size=4, sides=("Red", "Blue"), make=soldier, range_m=30, **build):
    return scenario(*(make(f"{side} {n + 1}", side, **build) for side in sides for n in range(size)), range_m=range_m)


def runs(setting, count, seed=1, **options):
    simulation = Simulation(setting, **options)
    return [simulation.run(seed, number) for number in range(count)]


def share(results, winner):
    return sum(each.winner == winner for each in results) / len(results)


def story(setting, number=0):
    return [line for turn in Simulation(setting).run(1, number, log=True).log for line in turn.lines]
